/** One running host, in which a test plays the model. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Host, ModelRequest, ToolCall } from './host.ts';
import { startModel, type WaitingRequest } from './model.ts';

export interface SessionOptions {
  readonly cwd?: string;
  /** More arguments for `claude -p` or `codex exec`. */
  readonly args?: readonly string[];
}

export interface HostSession {
  /** Every request of the conversation so far. The first has arrived by the time that the session is handed out. */
  readonly requests: readonly ModelRequest[];
  /** Resolves to what the model is then told. Rejects if the host exits first. */
  call(name: string, args?: object): Promise<string>;
  /** Several calls in one answer of the model. */
  callAll(calls: readonly ToolCall[]): Promise<string[]>;
  /** Makes a call, and does not wait for a result that may never come. */
  begin(name: string, args?: object): void;
  /** The model ends its turn, and the host exits in its usual way. */
  finish(): Promise<void>;
  /** Signals the host alone, and waits until it has gone. */
  kill(signal?: NodeJS.Signals): Promise<void>;
  /** What the host has printed. */
  output(): string;
}

export async function startSession(host: Host, env: NodeJS.ProcessEnv, options: SessionOptions): Promise<HostSession> {
  const requests: ModelRequest[] = [];
  let next = Promise.withResolvers<WaitingRequest>();
  const model = await startModel(host, (waiting) => {
    requests.push(waiting.request);
    next.resolve(waiting);
  });

  const launch = host.launch(model.url, options.args ?? []);
  const child = spawn(launch.command, launch.args, {
    cwd: options.cwd,
    env: { ...env, ...launch.env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const exited = once(child, 'exit').finally(model.close);

  const nextRequest = () =>
    Promise.race([next.promise, exited.then(() => Promise.reject(new Error(`The host has exited:\n${output}`)))]);
  let waiting = await nextRequest();

  async function callAll(calls: readonly ToolCall[]): Promise<string[]> {
    const numbered = calls.map((call, index) => ({ ...call, id: `call_${requests.length}_${index}` }));
    next = Promise.withResolvers();
    waiting.answer(numbered);
    waiting = await nextRequest();
    return numbered.map(({ id }) => waiting.request.results.get(id) ?? '');
  }

  return {
    requests,
    callAll,
    call: async (name, args) => (await callAll([{ name, args }])).join(),
    begin: (name, args) => void callAll([{ name, args }]).catch(() => {}),
    async finish() {
      waiting.answer([]);
      await exited;
    },
    async kill(signal = 'SIGKILL') {
      child.kill(signal);
      await exited;
    },
    output: () => output,
  };
}
