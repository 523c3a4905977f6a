/** The text of a file that a person saved, without its byte-order mark. `name` goes into the error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${name} is not UTF-8 text; save it as UTF-8.`, { cause });
  }
}
