import { oneLine } from '@dsh-gangway/text';
import { isGiven, type Parameters, readFields, type ValuesOf } from './parameters.ts';

/** A host that knows the parameter by another name words the sentence itself, from `parameter` and `fault`. */
export class ArgumentError extends Error {
  override readonly name = 'ArgumentError';
  /** Absent if the tool has no such parameter. */
  readonly parameter: string | undefined;
  /** What follows the parameter's name, with the remedy. */
  readonly fault: string;
  constructor(parameter: string | undefined, fault: string) {
    super(parameter === undefined ? fault : `The ${parameter} ${fault}`);
    this.parameter = parameter;
    this.fault = fault;
  }
}

/** Throws an ArgumentError for the first fault. */
export function readArguments<Shape extends Parameters>(
  tool: string,
  parameters: Shape,
  args: unknown,
): ValuesOf<Shape> {
  const given: Record<string, unknown> = { ...(args as object) };
  const { values, fault: name } = readFields(parameters, given);
  if (name === undefined) return values as ValuesOf<Shape>;
  const expected = Object.hasOwn(parameters, name) && parameters[name]?.expected;
  if (expected) throw new ArgumentError(name, `${faultOf(given[name])}; give ${expected}.`);
  const remedy = Object.keys(parameters).length > 0 ? `use ${Object.keys(parameters).join(', ')}` : 'give none';
  throw new ArgumentError(undefined, `${tool} has no parameter "${oneLine(name, 40)}"; ${remedy}.`);
}

function faultOf(value: unknown): string {
  if (isGiven(value)) return `cannot be ${oneLine(JSON.stringify(value), 60)}`;
  return typeof value === 'string' ? 'is empty' : 'is missing';
}
