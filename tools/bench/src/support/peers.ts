/** The thinnest possible clients, so that a figure holds the server's cost and not ours. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { installSim, type SimOptions } from '@dsh-gangway/agy-sim';
import { scratchDir, scratchEnv, workspaceRoot } from '@dsh-gangway/test-kit';

export interface Place {
  readonly env: NodeJS.ProcessEnv;
  readonly cwd: string;
}

export const binOf = (name: string) => join(workspaceRoot, 'packages', name, 'dist', 'bin.js');

const RESIDENT_FLAGS = ['--input-format=stream-json', '--output-format=stream-json', '--dangerously-skip-permissions'];

/** A scratch home and project with a simulated agy. */
export function simulated(options: SimOptions = {}, variables: NodeJS.ProcessEnv = {}) {
  const base = scratchEnv();
  const sim = installSim({ home: base.HOME, ...options });
  return {
    sim,
    cwd: scratchDir('project'),
    env: { ...base, GANGWAY_AGY_PATH: sim.path, GANGWAY_SIGN_IN: 'enterprise', ...variables },
  };
}

function linePeer(command: string, args: readonly string[], place: Place, onLine: (line: string) => void) {
  const child = spawn(command, args, { ...place, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  child.stdin.on('error', () => {});
  createInterface({ input: child.stdout }).on('line', onLine);
  return {
    pid: child.pid ?? 0,
    exited,
    send: (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`),
    close: () => child.stdin.end() && exited,
  };
}

export async function startMcp(args: readonly string[], place: Place) {
  const waiting = new Map<number, (result: unknown) => void>();
  let lastId = 0;
  const peer = linePeer(process.execPath, args, place, (line) => {
    const { id, result, error } = JSON.parse(line);
    waiting.get(id)?.(result ?? { content: [{ text: error?.message }] });
    waiting.delete(id);
  });
  const request = <T>(method: string, params: object = {}) =>
    new Promise<T>((resolve) => {
      waiting.set(++lastId, resolve as (result: unknown) => void);
      peer.send({ jsonrpc: '2.0', id: lastId, method, params });
    });
  await request('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  });
  peer.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
  const call = async (name: string, input: object = {}) =>
    (await request<{ content: { text: string }[] }>('tools/call', { name, arguments: input })).content[0]?.text ?? '';
  return { ...peer, request, call };
}

/** A resident agy with nothing between us and it. */
export function startBareAgy(path: string, place: Place) {
  let onResult = () => {};
  const peer = linePeer(path, RESIDENT_FLAGS, place, (line) => {
    if (JSON.parse(line).event === 'result') onResult();
  });
  const turn = (content: string) =>
    new Promise<void>((resolve) => {
      onResult = resolve;
      peer.send({ event: 'user', message: { content } });
    });
  return { ...peer, turn };
}

export async function runNode(args: readonly string[], place: Place): Promise<string> {
  const child = spawn(process.execPath, args, { ...place, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  await once(child, 'close');
  return output;
}
