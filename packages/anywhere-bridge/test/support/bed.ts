/** The packed plugin in a real DSH. */
import { randomBytes } from 'node:crypto';
import { dirname, join } from 'node:path';
import { startConnector } from '@dsh-gangway/connector-sim';
import { call, createTestbed } from '@dsh-gangway/dsh-testbed';
import { packPackage, writeFiles } from '@dsh-gangway/test-kit';
import { modelSelectionId, sha256 } from '../../src/wire/identity.ts';
import { asPhone } from './phone.ts';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export const MODELS = [{ id: 'deepseek-v4-flash' }, { id: 'deepseek-v4-pro', inputModalities: ['text', 'image'] }];
export const modelId = (model, reasoningEffort) =>
  modelSelectionId({ provider: 'deepseek-official', model, reasoningEffort });
/** The one that reads images. */
export const PRO = modelId('deepseek-v4-pro', 'max');

export async function bridgeBed(options = {}) {
  const settings = { 'llm-deepseek': { models: MODELS } };
  return createTestbed({ settings, ...options, plugins: [await packPackage('anywhere-bridge')] });
}

export const needsApproval = (command) =>
  call('bash', { command, description: 'Run', sandbox_permissions: 'danger-full-access', justification: 'It must.' });

export const asksColour = call('ask_user_question', {
  questions: [{ id: 'colour', question: 'Which colour?', options: [{ label: 'Crimson' }, { label: 'Teal' }] }],
});

/** Starts a Connector in the test bed's home, and waits until a running DSH has synced with it. */
export async function openPhone(bed, options) {
  const phone = asPhone(await startConnector(bed.env.HOME, options), bed.project);
  await phone.synced();
  return phone;
}

/** Puts an image where the Connector would, and gives the attachment that names it. */
export function stageImage(phone) {
  const uploadId = randomBytes(16).toString('hex');
  writeFiles(join(dirname(phone.file), 'attachments', 'staging'), { [uploadId]: PIXEL });
  const image = { uploadId, fileId: 'file_1', name: 'dot.png', mediaType: 'image/png' };
  return { ...image, size: PIXEL.length, sha256: sha256(PIXEL) };
}
