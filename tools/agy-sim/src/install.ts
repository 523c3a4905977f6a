import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import type { HistoryEntry, SimOptions } from './options.ts';
import { readConversation, readLog, readOptions, type SimLog, simPath, writeOptions } from './state.ts';

export interface InstallOptions extends SimOptions {
  /** Stands for the user's home, whatever `HOME` the process is given. */
  home: string;
  binDir?: string;
  /** The Node that runs the simulator. */
  node?: string;
}

export interface Sim {
  readonly path: string;
  readonly binDir: string;
  /** Changes the named options; undefined restores a default. Running processes see it at their next message. */
  configure(options: SimOptions): void;
  log(): SimLog;
  history(conversationId: string): HistoryEntry[];
  /** Every process started so far fails its next message before accepting it. Later ones are healthy. */
  makeStale(): void;
}

const MAIN = resolve(import.meta.dirname, '../dist/main.js');

export function installSim({ home: where, binDir: bin, node = process.execPath, ...options }: InstallOptions): Sim {
  if (!existsSync(MAIN)) throw new Error('The simulator is not built. Run "pnpm build" in tools/agy-sim.');
  const home = resolve(where);
  const binDir = resolve(bin ?? simPath(home, 'bin'));
  writeOptions(home, {});
  appendFileSync(simPath(home, 'log'), '');

  function configure(changes: SimOptions): void {
    for (const name of Object.keys(changes)) rmSync(simPath(home, 'tickets', name), { recursive: true, force: true });
    writeOptions(home, { ...readOptions(home), ...changes });
  }

  configure(options);
  return {
    path: writeLauncher(binDir, [node, MAIN, home]),
    binDir,
    configure,
    log: () => readLog(home),
    history: (id) => readConversation(home, id)?.history ?? [],
    makeStale: () => configure({ stalePids: readLog(home).starts.map(({ pid }) => pid) }),
  };
}

/** Writes a program that runs a script, given as `[node, script, ...arguments]`. Returns its path. */
export function writeLauncher(binDir: string, command: string[], name = 'agy'): string {
  mkdirSync(binDir, { recursive: true });
  if (process.platform === 'win32') return placeExecutable(join(binDir, `${name}.exe`), command);
  const words = command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  writeFileSync(join(binDir, name), `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`, { mode: 0o755 });
  return join(binDir, name);
}

/** It is as large as Node, so it is linked where it can be. */
function placeExecutable(path: string, command: string[]): string {
  const built = join(MAIN, '../agy.exe');
  writeFileSync(`${path}.json`, JSON.stringify(command));
  try {
    linkSync(built, path);
  } catch {
    // Another drive, or an update, which must look like a new file. A running program can only be moved away.
    if (existsSync(path)) renameSync(path, `${path}.${randomUUID()}`);
    copyFileSync(built, path);
    utimesSync(path, new Date(), new Date());
  }
  return path;
}
