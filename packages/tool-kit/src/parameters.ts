export interface Parameter<Value = unknown> {
  /** Only keywords that DSH's own subset and every model vendor accept, so ranges and defaults go in `description`. */
  readonly schema: { readonly type: string; readonly description?: string; readonly [keyword: string]: unknown };
  /** Finishes the sentence "give ...". */
  readonly expected: string;
  /** The value that was meant, or undefined if there is none. */
  readonly read: (given: unknown) => Value | undefined;
  readonly required?: true;
}

export type Parameters = Readonly<Record<string, Parameter>>;

type ValueOf<Of> = Of extends Parameter<infer Value> ? Value : never;

/** The arguments that these parameters accept. */
export type ValuesOf<Shape> = { readonly [Key in keyof Shape]?: ValueOf<Shape[Key]> } & {
  readonly [Key in keyof Shape as Shape[Key] extends { required: true } ? Key : never]: ValueOf<Shape[Key]>;
};

export interface ToolSchema {
  readonly type: 'object';
  readonly properties: Record<string, object>;
  readonly required?: string[];
  readonly [keyword: string]: unknown;
}

export function schemaOf(parameters: Parameters): ToolSchema {
  const entries = Object.entries(parameters);
  const needed = entries.filter(([, parameter]) => parameter.required).map(([name]) => name);
  const properties = Object.fromEntries(entries.map(([name, { schema }]) => [name, schema]));
  return { type: 'object', properties, ...(needed.length > 0 && { required: needed }) };
}

/** Models fill the parameters that they do not need with null or an empty text. */
export function isGiven(value: unknown): boolean {
  return typeof value === 'string' ? /\S/.test(value) : value !== null && value !== undefined;
}

/** A number counts as its digits, since some hosts turn an id that looks like one into one. */
export function text(expected: string, fits = (value: string) => !value.includes('\0')): Parameter<string> {
  return {
    schema: { type: 'string' },
    expected,
    read(given) {
      const value = Number.isSafeInteger(given) ? String(given) : given;
      return typeof value === 'string' && isGiven(value) && fits(value) ? value : undefined;
    },
  };
}

export function choice<const Value extends string>(...values: readonly Value[]): Parameter<Value> {
  const plain = (word: string) => word.trim().toLowerCase().replaceAll('_', '-');
  return {
    schema: { type: 'string', enum: values },
    expected: `${values.slice(0, -1).join(', ')} or ${values.at(-1)}`,
    read: (given) => values.find((value) => typeof given === 'string' && plain(given) === plain(value)),
  };
}

export function number(min: number, max: number, expected = `a number from ${min} to ${max}`): Parameter<number> {
  return {
    schema: { type: 'number' },
    expected,
    read(given) {
      const value = fromJson(given);
      return typeof value === 'number' && value >= min && value <= max ? value : undefined;
    },
  };
}

export function seconds(min: number, max: number): Parameter<number> {
  return number(min, max, `a number of seconds from ${min} to ${max}`);
}

export function wholeNumber(min: number, max: number): Parameter<number> {
  const { expected, read } = number(min, max, `a whole number from ${min} to ${max}`);
  return {
    schema: { type: 'integer' },
    expected,
    read: (given) => (Number.isInteger(read(given)) ? read(given) : undefined),
  };
}

const FLAGS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

export const flag: Parameter<boolean> = {
  schema: { type: 'boolean' },
  expected: 'true or false',
  read: (given) => (typeof given === 'object' ? undefined : FLAGS.get(`${given as string}`.trim().toLowerCase())),
};

export function listOf<Value>(
  item: Parameter<Value>,
  expected: string,
  { min = 0, max = Infinity } = {},
): Parameter<Value[]> {
  return {
    schema: { type: 'array', items: item.schema },
    expected,
    read(given) {
      const parsed = fromJson(given);
      const values = (Array.isArray(parsed) ? parsed : [given]).map(item.read);
      const fits = values.length >= min && values.length <= max && !values.includes(undefined);
      return fits ? (values as Value[]) : undefined;
    },
  };
}

/** An object with these fields and no others. Without `fields`, any object. */
export function objectOf<const Fields extends Parameters>(
  expected: string,
  fields?: Fields,
): Parameter<ValuesOf<Fields>> {
  return {
    schema: fields ? schemaOf(fields) : { type: 'object', additionalProperties: true },
    expected,
    read(given) {
      const value = fromJson(given);
      if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
      const { values, fault } = fields ? readFields(fields, value) : { values: value, fault: undefined };
      return fault === undefined ? (values as ValuesOf<Fields>) : undefined;
    },
  };
}

export function described<Of extends Parameter>(parameter: Of, description: string): Of {
  return { ...parameter, schema: { ...parameter.schema, description } };
}

export function required<Value>(parameter: Parameter<Value>): Parameter<Value> & { readonly required: true } {
  return { ...parameter, required: true };
}

/** `fault` is the first name that is unknown, missing, or has a value that cannot be used. */
export function readFields(fields: Parameters, given: object): { values: object; fault?: string } {
  const present = new Map<string, unknown>(Object.entries(given).filter(([, value]) => isGiven(value)));
  const values: Record<string, unknown> = {};
  for (const name of present.keys()) if (!Object.hasOwn(fields, name)) return { values, fault: name };
  for (const [name, { read, required }] of Object.entries(fields)) {
    if (!present.has(name) && !required) continue;
    values[name] = present.has(name) ? read(present.get(name)) : undefined;
    if (values[name] === undefined) return { values, fault: name };
  }
  return { values };
}

function fromJson(given: unknown): unknown {
  try {
    return typeof given === 'string' ? JSON.parse(given) : given;
  } catch {
    return given;
  }
}
