/** Starts a Node program that outlives this process, however this one ends. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { parse } from 'node:path';
import { text } from 'node:stream/consumers';
import { identify, type ProcessIdentity } from './identity.ts';
import { closeAtEnd } from './pipes.ts';
import { TREE_VARIABLE } from './tree-members.ts';

export interface DetachedSpec {
  /** The full path of the program. */
  readonly script: string;
  readonly args?: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

export interface Detached {
  readonly identity: ProcessIdentity;
  /** To its stdin, so that the text shows in no process list and on no disk. */
  write(text: string): Promise<void>;
  /** Ends its stdin, as the end of this process does. */
  close(): void;
}

// A go-between starts the program, prints its pid and exits. So whoever ends our descendants does not find it.
// Its input comes on descriptor 3, since Node closes a child's stdin when that child exits.
const IN_SHELL = '"$@" <&3 3<&- >/dev/null 2>&1 & echo $!';
const IN_NODE = `const [node, ...args] = process.argv.slice(1);
const child = require('node:child_process').spawn(node, args, { detached: true, windowsHide: true, stdio: [3, 'ignore', 'ignore'] });
child.unref();
console.log(String(child.pid));`;

/** It gets a session of its own, and no output. Resolves once it no longer needs this process. */
export async function startDetached(
  { input, ...spec }: DetachedSpec & { readonly input: string },
  platform = process.platform,
): Promise<ProcessIdentity> {
  const detached = await openDetached(spec, platform);
  await detached.write(input).finally(() => detached.close());
  return detached.identity;
}

/** The same for a program that is given more to do later. */
export async function openDetached(
  { script, args = [], env }: DetachedSpec,
  platform = process.platform,
): Promise<Detached> {
  const [command, ...before] =
    platform === 'win32' ? ([process.execPath, '-e', IN_NODE] as const) : (['/bin/sh', '-c', IN_SHELL, 'sh'] as const);
  const goBetween = spawn(command, [...before, process.execPath, script, ...args], {
    // On Windows a process keeps its directory from being deleted.
    cwd: parse(process.execPath).root,
    env: { ...env, [TREE_VARIABLE]: undefined, ...(process.versions.electron && { ELECTRON_RUN_AS_NODE: '1' }) },
    stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
    detached: true,
    windowsHide: true,
  });
  await once(goBetween, 'spawn');
  const [, output, , pipe] = goBetween.stdio as unknown as [null, Socket, null, Socket];
  // A write reports its own failure.
  pipe.on('error', () => {}).unref();
  const [pid] = await Promise.all([text(closeAtEnd(output)).then(Number), once(goBetween, 'exit')]);
  if (!pid) throw new Error(`${script} could not be started.`);
  return {
    identity: identify(pid),
    write: (input) =>
      new Promise((resolve, reject) => pipe.write(input, (error) => (error ? reject(error) : resolve()))),
    close: () => pipe.destroy(),
  };
}
