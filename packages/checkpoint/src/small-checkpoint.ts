// A small checkpoint holds a few given files instead of a whole tree. It is compared, restored and pruned like any other.
import { createHash } from 'node:crypto';
import { startPace } from '@dsh-gangway/system';
import { type Importer, startImport } from './importer.ts';
import { NO_NOTES, type Notes, serializeNotes } from './notes.ts';
import type { Tree } from './repository.ts';

export function blobIdOf(content: Buffer): string {
  return createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
}

export async function storeSmallCheckpoint(
  tree: Tree,
  notes: Partial<Notes>,
  addFiles: (importer: Importer) => void | Promise<void>,
  signal = new AbortController().signal,
): Promise<string> {
  const importer = startImport(tree, undefined, startPace(signal), signal);
  try {
    await addFiles(importer);
    return await importer.finish(serializeNotes({ ...NO_NOTES, ...notes }));
  } catch (error) {
    await importer.abandon();
    throw error;
  }
}
