/** The prompt and the schema, from wherever the user put them. */
import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { decodeText } from '@dsh-gangway/store';
import { warn } from '../terminal/output.ts';

const MAX_PROMPT_MB = 10;
const MAX_SCHEMA_MB = 1;

export async function readPrompt(given: string | undefined, addStdin = false): Promise<string> {
  const words = given === '-' ? undefined : given;
  if (words !== undefined && !addStdin) return words;
  if (process.stdin.isTTY && given !== '-' && !addStdin)
    throw new Error('There is no prompt; give one in quotes, as in gangway run "Fix the tests", or pipe it in.');
  const tooLarge = `The prompt is over ${MAX_PROMPT_MB} MB; put the material in files, and name them in the prompt.`;
  const bytes = await readAtMost(process.stdin, MAX_PROMPT_MB, tooLarge);
  // Material such as a diff can hold a line in another encoding. A prompt in one would be garbled throughout.
  const isMaterial = addStdin && !bytes.includes(0);
  if (isMaterial && !isUtf8(bytes))
    warn('Some bytes on stdin are not UTF-8, and agy gets a replacement mark for each.');
  const piped = isMaterial ? new TextDecoder().decode(bytes) : decodeText(bytes, 'The prompt on stdin');
  // Mixed line ends stay, since they may be the very thing that is asked about.
  const text = (/(?<!\r)\n/.test(piped) ? piped : piped.replace(/\r\n?/g, '\n')).trimEnd();
  return words === undefined ? text : `${words}\n\n${text}`;
}

export async function readSchema(fileOrJson: string): Promise<unknown> {
  const inline = /^\s*[{[]/.test(fileOrJson);
  const text = inline ? fileOrJson : await readSchemaFile(fileOrJson);
  const name = inline ? 'The text after --schema' : fileOrJson;
  const { parseJson } = await import('../formats/json.ts');
  const schema = parseJson(text, name, 'lenient');
  if (schema === undefined || schema === null) throw new Error(`${name} is empty; write a JSON Schema in it.`);
  return schema;
}

async function readSchemaFile(path: string): Promise<string> {
  const tooLarge = `${path} is over ${MAX_SCHEMA_MB} MB; give a smaller schema.`;
  try {
    return decodeText(await readAtMost(createReadStream(path), MAX_SCHEMA_MB, tooLarge), path);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (!code) throw cause;
    throw new Error(`Cannot read the schema "${path}" (${code}); give a JSON file, or the JSON itself.`, { cause });
  }
}

async function readAtMost(stream: Readable, megabytes: number, tooLarge: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let room = megabytes * 1024 * 1024;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    room -= chunk.length;
    if (room < 0) throw new Error(tooLarge);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
