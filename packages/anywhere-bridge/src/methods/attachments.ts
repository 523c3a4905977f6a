/** Images that the Connector has staged on disk for a message. They are its files, and it removes them. */
import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PromptPart } from '@dsh-gangway/dsh-host';
import * as z from 'zod/mini';
import { IMAGE_TYPES } from '../sessions/catalogs.ts';
import { BridgeError } from '../wire/errors.ts';
import { sha256 } from '../wire/identity.ts';

const MAX_IMAGES = 20;
const MAX_TOTAL_BYTES = 100 * 1024 * 1024;

const attachment = z.object({
  uploadId: z.string().check(z.regex(/^[0-9a-f]{32}$/)),
  name: z.nullish(z.string().check(z.maxLength(1024))),
  mediaType: z.string(),
  size: z.int().check(z.gte(1)),
  sha256: z.string(),
});

type Attachment = z.infer<typeof attachment>;

export const attachmentList = z.nullish(z.array(attachment));

export async function readImages(attachments: readonly Attachment[], connectorDir: string): Promise<PromptPart[]> {
  if (attachments.length > MAX_IMAGES || attachments.reduce((sum, { size }) => sum + size, 0) > MAX_TOTAL_BYTES) {
    throw new BridgeError('INVALID_PARAMS', `Attach at most ${MAX_IMAGES} images and 100 MiB to one message.`);
  }
  return Promise.all(attachments.map((each) => readImage(each, connectorDir)));
}

async function readImage(image: Attachment, connectorDir: string): Promise<PromptPart> {
  const { uploadId, name, mediaType, size } = image;
  if (!IMAGE_TYPES.some((type) => type === mediaType)) {
    throw new BridgeError('INVALID_PARAMS', 'Only PNG, JPEG, WebP and GIF images can be attached.');
  }
  const path = join(connectorDir, 'attachments', 'staging', uploadId);
  const file = await lstat(path).catch(() => undefined);
  const bytes = file?.isFile() && file.size === size ? await readFile(path) : undefined;
  if (!bytes || sha256(bytes) !== image.sha256.toLowerCase()) {
    throw new BridgeError('INVALID_PARAMS', 'An image is missing or arrived damaged. Attach it again.');
  }
  return { type: 'image', mediaType, data: bytes.toString('base64'), ...(name && { name }) };
}
