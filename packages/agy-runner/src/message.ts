/** What agy is sent for a prompt. */
import { join } from 'node:path';
import { MAX_MESSAGE_BYTES } from '@dsh-gangway/stream-json';
import { copyAttachments } from './attachments.ts';
import { writePrivate } from './private-dir.ts';
import type { Resident } from './resident.ts';

const SANDBOX_NOTE =
  'Your commands run in a sandbox: they have no network, write only in the workspace, and cannot change .git. Never ask to leave it, because that ends your turn. If something cannot be done inside it, say so in your answer.';

export async function composeMessage(resident: Resident, prompt: string, files: readonly string[]): Promise<string> {
  const { plan, dir, turnsSent } = resident;
  const folder = `turn-${turnsSent}`;
  if (plan.access === 'no-tools' && files.length > 0) throw new RangeError('Without tools agy cannot open files.');
  const parts = [prompt];
  if (files.length > 0) {
    const copies = await copyAttachments(files, join(dir, folder));
    const lines = copies.map((path) => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path));
    parts.push(`Copies of the attached files. Open each with your file-reading tool, images too:\n${lines.join('\n')}`);
  }
  if (plan.access === 'edit' && plan.sandbox && turnsSent === 0) parts.push(SANDBOX_NOTE);
  const message = parts.join('\n\n');

  // agy silently cuts the tail off a long message.
  if (Buffer.byteLength(message) <= MAX_MESSAGE_BYTES) return message;
  if (plan.access === 'no-tools') {
    throw new RangeError(`Without tools agy cannot take more than ${MAX_MESSAGE_BYTES} bytes at once; send parts.`);
  }
  const path = writePrivate(dir, `${folder}/prompt.md`, message);
  return `My message is too long to send, so it is in a file. Read that file to its very end, then do what it says:\n${path}`;
}
