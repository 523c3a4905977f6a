/** The most UTF-8 bytes to put in one message. Near 192,000 agy drops the rest and still reports success. */
export const MAX_MESSAGE_BYTES = 150_000;

/** One turn's line for the stdin of `agy --input-format stream-json`. The caller keeps to `MAX_MESSAGE_BYTES`. */
export function encodePrompt(text: string): string {
  return `${JSON.stringify({ event: 'user', message: { content: text } })}\n`;
}
