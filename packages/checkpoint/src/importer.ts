// Writes a checkpoint through `git fast-import`, which takes bytes as they are: no filter or attribute applies.
// It adds one pack and updates no ref, so there is no lock to go stale, and a late orphan can only add garbage.
import { text } from 'node:stream/consumers';
import { endInput, type Pace, type Retry } from '@dsh-gangway/system';
import { sendContent } from './file-content.ts';
import { NOTES_FILE } from './notes.ts';
import { openStaging } from './packs.ts';
import { AREAS, type Area, onDisk, toStoredPath } from './paths.ts';
import { dirOf, type Tree } from './repository.ts';

const BATCH_BYTES = 2 ** 16;

export interface Importer {
  remove(path: string): void;
  /** False if the file could not be read; it is then left out. */
  add(path: string, mode: number, area?: Area, retry?: Retry): Promise<boolean>;
  /** Adds a blob that is stored already, by its id, or these bytes. */
  put(path: string, content: string | Buffer, area?: Area): void;
  /** Gives the checkpoint's id once it is safely stored. */
  finish(notes: string): Promise<string>;
  /** Ends Git, and gives back the room that the unfinished pack took. */
  abandon(): Promise<void>;
}

/** Starts from the files of `base`, or from none. */
export function startImport(tree: Tree, base: string | undefined, pace: Pace, signal: AbortSignal): Importer {
  const staging = openStaging(tree);
  const git = staging.startGit(['fast-import', '--quiet', '--done', '--depth=0'], signal);
  const answer = text(git.stdout).catch(() => '');
  let batch: Buffer[] = [];
  let batchBytes = 0;
  let inFlight: Promise<unknown> = Promise.resolve();

  function queue(data: string | Buffer): void {
    batch.push(typeof data === 'string' ? Buffer.from(data) : data);
    batchBytes += data.length;
  }

  async function flush(): Promise<void> {
    if (await inFlight) await git.finished;
    inFlight = new Promise((resolve) => git.stdin.write(Buffer.concat(batch), resolve));
    batch = [];
    batchBytes = 0;
  }

  async function write(bytes: Buffer): Promise<void> {
    queue(bytes);
    if (batchBytes >= BATCH_BYTES) await flush();
    if (pace.due()) await pace.rest();
  }

  const announce = (stored: string, size: number) => queue(`M 100644 inline ${stored}\ndata ${size}\n`);
  const remove = (path: string) => queue(AREAS.map((area) => `D ${toStoredPath(path, area)}\n`).join(''));

  queue('commit refs/heads/unused\nmark :1\ncommitter <> 0 +0000\ndata 0\n');
  if (base !== undefined) queue(`M 040000 ${base} ""\n`);
  return {
    remove,
    async add(path, mode, area, retry) {
      const begin = (size: number) => announce(toStoredPath(path, area), size);
      const whole = await sendContent(onDisk(dirOf(tree), path), mode, { begin, write }, retry);
      if (!whole) remove(path);
      if (pace.due()) await pace.rest();
      return whole;
    },
    put(path, content, area) {
      if (typeof content === 'string') return queue(`M 100644 ${content} ${toStoredPath(path, area)}\n`);
      announce(toStoredPath(path, area), content.length);
      queue(content);
    },
    async finish(notes) {
      announce(NOTES_FILE, Buffer.byteLength(notes));
      queue(`${notes}\n\nls :1 ""\nreset refs/heads/unused\n\ndone\n`);
      await flush();
      endInput(git.stdin);
      await git.finished;
      await staging.install();
      await staging.discard();
      // 040000 tree <id>
      return (await answer).slice(12, 52);
    },
    async abandon() {
      await git.stop();
      await staging.discard();
    },
  };
}
