/** Reads the JSON of one call. A slip with only one possible meaning is mended, since a corrective turn costs tokens. */

export interface Call {
  readonly name: string;
  /** A JSON object. */
  readonly arguments: string;
}

const CODE_FENCE = /^```\w*|```$/g;
const STRING_OR_TRAILING_COMMA = /"[^"\\]*(?:\\.[^"\\]*)*"?|,(?=\s*[}\]])/gs;
/** Ours, and those of the formats that models were trained on. */
const ARGUMENT_KEYS = ['arguments', 'args', 'parameters', 'input'];

/** The call, or what is wrong with it in words for the model. */
export function parseCall(body: string): Call | string {
  const call = parseJson(body.trim().replace(CODE_FENCE, ''));
  if (call === undefined) return 'a call is not valid JSON';
  const { name, ...rest } = isObject(call) ? call : {};
  const [[key, given] = ['arguments', {}], ...stray] = Object.entries(rest);
  const args = typeof given === 'string' ? parseJson(given) : given;
  // Arguments under any other key would be lost, and the tool run without them.
  if (typeof name !== 'string' || name === '' || !ARGUMENT_KEYS.includes(key) || !isObject(args) || stray.length > 0) {
    return 'a call must have exactly "name", a string, and "arguments", an object';
  }
  return { name, arguments: JSON.stringify(args) };
}

/** Also takes a trailing comma, and a line break or a tab inside a string. */
function parseJson(text: string): unknown {
  const mend = (found: string) =>
    found === ',' ? '' : found.replace(/[\n\r\t]/g, (raw) => JSON.stringify(raw).slice(1, -1));
  try {
    // Escaping the line break of a shell's "\" at the end of a line would turn it into the letter n.
    return /(?<!\\)(\\\\)*\\[\n\r\t]/.test(text) ? undefined : JSON.parse(text.replace(STRING_OR_TRAILING_COMMA, mend));
  } catch {
    return undefined;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
