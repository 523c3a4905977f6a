/** One parameter of a tool, for the model and for the check alike. Plain data: DSH's boot waits for it, and zod is slow to load. */
export interface Parameter<Value = unknown> {
  /** Only keywords that DSH's own schema subset and every model vendor accept. Limits are told in refusals. */
  readonly schema: object;
  /** Finishes the sentence "give ...". */
  readonly expected: string;
  readonly accepts: (value: unknown) => value is Value;
  readonly required?: true;
}

const isText = (value: unknown): value is string => typeof value === 'string' && /\S/.test(value);
const isWord = (value: unknown): value is string => isText(value) && !value.includes('\0');

export function text(expected: string, fits: (value: string) => boolean = isWord): Parameter<string> {
  return { schema: { type: 'string' }, expected, accepts: (value): value is string => isText(value) && fits(value) };
}

export function texts(expected: string, atLeast = 0): Parameter<string[]> {
  const accepts = (value: unknown): value is string[] =>
    Array.isArray(value) && value.length >= atLeast && value.every(isWord);
  return { schema: { type: 'array', items: { type: 'string' } }, expected, accepts };
}

export function oneOf<const Value extends string>(...values: Value[]): Parameter<Value> {
  return {
    schema: { type: 'string', enum: values },
    expected: `${values.slice(0, -1).join(', ')} or ${values.at(-1)}`,
    accepts: (value): value is Value => values.some((each) => each === value),
  };
}

export function seconds(min: number, max: number): Parameter<number> {
  const accepts = (value: unknown): value is number => typeof value === 'number' && value >= min && value <= max;
  return { schema: { type: 'number' }, expected: `a number of seconds from ${min} to ${max}`, accepts };
}

export const flag: Parameter<boolean> = {
  schema: { type: 'boolean' },
  expected: 'true or false',
  accepts: (value) => typeof value === 'boolean',
};

export const objectSchema: Parameter<object> = {
  schema: { type: 'object', additionalProperties: true },
  expected: 'a JSON Schema with "type": "object" at its root',
  accepts: (value): value is object =>
    typeof value === 'object' && value !== null && 'type' in value && value.type === 'object',
};

export function described<Value>(parameter: Parameter<Value>, description: string): Parameter<Value> {
  return { ...parameter, schema: { ...parameter.schema, description } };
}

export function required<Value>(parameter: Parameter<Value>): Parameter<Value> & { readonly required: true } {
  return { ...parameter, required: true };
}

type ValueOf<Of> = Of extends Parameter<infer Value> ? Value : never;

/** The arguments that these parameters accept. */
export type ValuesOf<Shape> = { readonly [Key in keyof Shape]?: ValueOf<Shape[Key]> } & {
  readonly [Key in keyof Shape as Shape[Key] extends { required: true } ? Key : never]: ValueOf<Shape[Key]>;
};
