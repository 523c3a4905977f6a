import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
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

function writeLauncher(binDir: string, command: string[]): string {
  const windows = process.platform === 'win32';
  const path = join(binDir, windows ? 'agy.cmd' : 'agy');
  const text = windows
    ? `@${command.map((word) => `"${word}"`).join(' ')} %*\r\n`
    : `#!/bin/sh\nexec ${command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ')} "$@"\n`;
  mkdirSync(binDir, { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}
