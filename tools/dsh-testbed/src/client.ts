/** A client of DSH's Web API for tests. It keeps every frame that it has heard. */
import { randomUUID } from 'node:crypto';
import { type Frame, readTurn, type SessionEvent, type Turn, turnOfPrompt } from './turns.ts';
import { until } from './until.ts';
import type { Wire } from './wire/http.ts';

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
  /** Calls a method by its legacy name. Resolves to its value, or throws `<code>: <message>`. */
  rpc<T = unknown>(method: string, payload?: object): Promise<T>;
  createSession(options?: SessionOptions): Promise<Session>;
  /** A session that exists already, such as a subagent or one from before a restart. */
  session(id: string): Session;
}

export function createClient(wire: Wire, project: string): Client {
  const { frames, rpc } = wire;
  const handedOut = new Set<string>();

  function heard<T>(what: string, find: () => T | undefined): Promise<T> {
    return until(what, () => {
      const found = find();
      if (found === undefined && wire.isClosed()) throw new Error(`DSH ended before ${what}.`);
      return found;
    });
  }

  function session(sessionId: string): Session {
    const own = () => frames.filter((frame) => frame.sessionId === sessionId);
    const events = () => own().flatMap((frame) => frame.event ?? []);
    const turn = async (number: number) => {
      await wire.follow(sessionId);
      return heard(`the end of turn ${number}`, () => readTurn(events(), number));
    };
    const send = async (text: string, mode = 'queue', rpcId = randomUUID()) => {
      await wire.follow(sessionId);
      await rpc('session.prompt', { sessionId, mode, content: [{ type: 'text', text }] }, rpcId);
    };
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
        const executed = await rpc<Executed>('commands/execute', {
          args: { agentId: sessionId, line, images: [] },
        });
        if (!executed) throw new Error(`DSH has no command for "${line}".`);
        return executed.result;
      },
      cancel: () => rpc('session.cancel', { sessionId }),
      selectModel: (provider, model, reasoningEffort) =>
        rpc('session.selectModel', { sessionId, provider, model, reasoningEffort }),
      async question() {
        const request = await next<Pick<PendingQuestion, 'questions'>>('question/requested');
        const { questions } = request;
        return {
          questions,
          answer(...replies) {
            const answers = replies.map((reply, index) => ({
              id: questions[index]?.id,
              ...(typeof reply === 'string' ? { selected: [reply] } : { selected: [], ...reply }),
            }));
            return wire.answer(request, { answers });
          },
          dismiss: () => wire.answer(request, 'dismiss'),
        };
      },
      async approval() {
        const request = await next<{ toolName: string; reason?: string }>('approval/requested');
        const { toolName, reason } = request;
        return {
          toolName,
          reason,
          answer: (outcome) => wire.answer(request, { outcome }),
        };
      },
    };
  }

  return {
    frames,
    session,
    rpc,
    async createSession({ cwd = project, preset, title, permission } = {}) {
      const presets = async () => (await rpc<{ presets: { id: string }[] }>('agentPreset.list')).presets;
      if (preset) await until(`the preset ${preset}`, async () => (await presets()).find(({ id }) => id === preset));
      const { workspace } = await rpc<{ workspace: { workspaceId: string } }>('workspace.create', { path: cwd });
      const request = { workspaceId: workspace.workspaceId, agentPreset: preset };
      const { sessionId } = await rpc<{ sessionId: string }>('session.create', request);
      await wire.follow(sessionId);
      if (title) await rpc('session.rename', { sessionId, title });
      if (permission) await session(sessionId).command(`/permission ${permission}`);
      return session(sessionId);
    },
  };
}
