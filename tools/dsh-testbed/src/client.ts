/** A client of DSH's Web API for tests. It keeps every frame that it has heard. */
import { randomUUID } from 'node:crypto';
import { type Frame, readTurn, type SessionEvent, type Turn, turnOfPrompt } from './turns.ts';
import { until } from './until.ts';

export interface SessionOptions {
  /** The testbed's project unless given. */
  readonly cwd?: string;
  /** Waited for, since a plugin adds its preset a moment after the boot. */
  readonly preset?: string;
  readonly title?: string;
  readonly permission?: 'read-only' | 'workspace-write' | 'danger-full-access';
}

export interface PendingQuestion {
  readonly questions: readonly {
    readonly id: string;
    readonly question: string;
    readonly header?: string;
    readonly detail?: string;
    readonly options?: readonly { readonly label: string; readonly description?: string }[];
  }[];
  /** One reply per question: an option's label, typed text as `{ custom }`, or `{}` to skip. */
  answer(...replies: (string | { custom?: string })[]): Promise<void>;
  dismiss(): Promise<void>;
}

export interface PendingApproval {
  readonly toolName: string;
  readonly reason?: string;
  answer(outcome: 'allowed-once' | 'rejected'): Promise<void>;
}

export interface Session {
  readonly id: string;
  /** Sends a prompt and waits for the end of the turn that takes it. */
  prompt(text: string): Promise<Turn>;
  /** Sends a prompt and waits only until DSH has accepted it. */
  send(text: string, mode?: 'queue' | 'steer'): Promise<void>;
  /** Waits for the end of the turn with this number, counted from 1, such as one that a job wakes. */
  turn(number: number): Promise<Turn>;
  command(line: string): Promise<{ kind: 'success' | 'error'; text?: string }>;
  cancel(): Promise<void>;
  selectModel(provider: string, model: string, reasoningEffort?: string): Promise<void>;
  /** The events heard since this client connected. */
  events(): SessionEvent[];
  /** Waits for a question that this client has not handed out before. */
  question(): Promise<PendingQuestion>;
  approval(): Promise<PendingApproval>;
}

export interface Client {
  readonly frames: readonly Frame[];
  /** Calls any method. Resolves to its value, or throws `<code>: <message>`. */
  rpc<T = unknown>(method: string, payload?: object): Promise<T>;
  createSession(options?: SessionOptions): Promise<Session>;
  /** A session that exists already, such as a subagent or one from before a restart. */
  session(id: string): Session;
}

type RpcReply<T> = { result: { ok: true; value: T } | { ok: false; error: { code: string; message: string } } };

async function post<T>(url: string, path: string, body: object): Promise<T> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status} ${await response.text()}`);
  return (await response.json()) as T;
}

export async function rpc<T>(url: string, method: string, payload: object = {}, rpcId = randomUUID()): Promise<T> {
  const { result } = await post<RpcReply<T>>(url, method, { type: 'client-request', rpcId, method, payload });
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}

export async function connect(url: string, project: string): Promise<Client> {
  const frames: Frame[] = [];
  const handedOut = new Set<string>();
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/events.mux`);
  socket.addEventListener('message', ({ data }) => {
    const { rpcId, payload } = JSON.parse(data);
    frames.push({ ...payload, rpcId });
  });
  await until('the event stream', () => socket.readyState !== WebSocket.CONNECTING || undefined);

  function heard<T>(what: string, find: () => T | undefined): Promise<T> {
    return until(what, () => {
      const found = find();
      if (found === undefined && socket.readyState === WebSocket.CLOSED) throw new Error(`DSH ended before ${what}.`);
      return found;
    });
  }

  async function respond(rpcId: string, result: object): Promise<void> {
    const reply = await post<{ reason?: string }>(url, 'respond', { type: 'client-response', rpcId, result });
    if (reply.reason) throw new Error(`DSH refused the answer: ${reply.reason}.`);
  }

  function session(sessionId: string): Session {
    const own = () => frames.filter((frame) => frame.sessionId === sessionId);
    const events = () => own().flatMap((frame) => frame.event ?? []);
    const turn = (number: number) => heard(`the end of turn ${number}`, () => readTurn(events(), number));
    const send = (text: string, mode = 'queue', rpcId = randomUUID()) =>
      rpc<void>(url, 'session.prompt', { sessionId, mode, content: [{ type: 'text', text }] }, rpcId);
    const next = <T>(type: string) =>
      heard(type, () => {
        const frame = own().find((each) => each.type === type && !handedOut.has(each.rpcId));
        if (frame) handedOut.add(frame.rpcId);
        return frame as (Frame & T) | undefined;
      });

    return {
      id: sessionId,
      events,
      turn,
      send,
      async prompt(text) {
        const rpcId = randomUUID();
        await send(text, 'queue', rpcId);
        return turn(await heard('a turn for the prompt', () => turnOfPrompt(events(), rpcId)));
      },
      async command(line) {
        type Executed = { result: Awaited<ReturnType<Session['command']>> } | undefined;
        const executed = await rpc<Executed>(url, 'commands/execute', {
          args: { agentId: sessionId, line, images: [] },
        });
        if (!executed) throw new Error(`DSH has no command for "${line}".`);
        return executed.result;
      },
      cancel: () => rpc(url, 'session.cancel', { sessionId }),
      selectModel: (provider, model, reasoningEffort) =>
        rpc(url, 'session.selectModel', { sessionId, provider, model, reasoningEffort }),
      async question() {
        const { rpcId, questions } = await next<Pick<PendingQuestion, 'questions'>>('question/requested');
        return {
          questions,
          answer(...replies) {
            const answers = replies.map((reply, index) => ({
              id: questions[index]?.id,
              ...(typeof reply === 'string' ? { selected: [reply] } : { selected: [], ...reply }),
            }));
            return respond(rpcId, { ok: true, value: { sessionId, answer: { answers } } });
          },
          dismiss: () => respond(rpcId, { ok: false, error: { code: 'cancelled', message: 'Dismissed', details: {} } }),
        };
      },
      async approval() {
        type Asked = { approvalId: string; toolName: string; reason?: string };
        const { rpcId, approvalId, toolName, reason } = await next<Asked>('approval/requested');
        return {
          toolName,
          reason,
          answer: (outcome) => respond(rpcId, { ok: true, value: { sessionId, approvalId, outcome } }),
        };
      },
    };
  }

  return {
    frames,
    session,
    rpc: (method, payload) => rpc(url, method, payload),
    async createSession({ cwd = project, preset, title, permission } = {}) {
      const presets = async () => (await rpc<{ presets: { id: string }[] }>(url, 'agentPreset.list')).presets;
      if (preset) await until(`the preset ${preset}`, async () => (await presets()).find(({ id }) => id === preset));
      const { workspace } = await rpc<{ workspace: { workspaceId: string } }>(url, 'workspace.create', { path: cwd });
      const request = { workspaceId: workspace.workspaceId, agentPreset: preset };
      const { sessionId } = await rpc<{ sessionId: string }>(url, 'session.create', request);
      if (title) await rpc(url, 'session.rename', { sessionId, title });
      if (permission) await session(sessionId).command(`/permission ${permission}`);
      return session(sessionId);
    },
  };
}
