/** What happens in all top-level sessions, as it happens. In process nothing has to be followed one by one. */
import type { DshHost, Feed, RequestEvent } from '../host.ts';
import type { StreamChunk } from '../log/decode.ts';
import { isTopLevel, type SessionEvent } from '../shapes.ts';
import { type Agent, type HostContext, service, type Session } from './services.ts';
import { joinWaterfalls } from './waterfalls.ts';

export type LiveEvent =
  | RequestEvent
  | { readonly type: 'event'; readonly sessionId: string; readonly event: SessionEvent }
  /** A token that is not logged. Early versions log theirs, as `assistant/chunk` events. */
  | { readonly type: 'chunk'; readonly sessionId: string; readonly time: number; readonly chunk: StreamChunk }
  /** Unlogged tokens so far are void: an attempt began or ended. */
  | { readonly type: 'stream-reset'; readonly sessionId: string }
  /** The agent started or stopped, or the session entered or left the archive. */
  | { readonly type: 'status'; readonly sessionId: string }
  /** `loaded` is all that tells of a fork, whose history comes without events. */
  | { readonly type: 'loaded' | 'unloaded'; readonly sessionId: string }
  | { readonly type: 'changed'; readonly what: 'models' | 'commands' | 'settings' };

export type LiveFeed = Pick<Feed, 'answer' | 'close'>;

export interface LiveOptions {
  /** Whether someone could answer a request through us right now. */
  readonly isAttended: () => boolean;
  /** Gets what a listener throws, which must never reach the turn that caused the event. */
  readonly onError: (error: unknown) => void;
}

interface StreamFrame {
  readonly type: string;
  readonly time?: number;
  readonly chunk?: StreamChunk;
}

const CHANGES = {
  'llm/adapters-updated': 'models',
  'commands/change': 'commands',
  'settings/document-updated': 'settings',
} as const;

export async function watchLive(
  ctx: HostContext,
  host: DshHost,
  listener: (event: LiveEvent) => void,
  { isAttended, onError }: LiveOptions,
): Promise<LiveFeed> {
  function guarded<Args extends unknown[]>(run: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      try {
        run(...args);
      } catch (error) {
        onError(error);
      }
    };
  }
  const emit = guarded(listener);
  const archive = () => new Set(service(ctx, 'workspaceRegistry').archivedSessionIds);
  const isSeen = ({ id, session }: Agent) => isAttended() && isTopLevel(session.header) && !archive().has(id);
  const requests = host.dialect === 'legacy' ? await watchMux(host, emit, onError) : joinWaterfalls(ctx, emit, isSeen);
  let archived = archive();

  function onStorageChange(): void {
    const [before, now] = [archived, archive()];
    archived = now;
    for (const sessionId of new Set([...before, ...now])) {
      if (before.has(sessionId) !== now.has(sessionId)) emit({ type: 'status', sessionId });
    }
  }

  const listeners: Record<string, (...args: never[]) => void> = {
    'session/event': (session: Session, event: SessionEvent) => {
      if (isTopLevel(session.header)) emit({ type: 'event', sessionId: session.id, event });
    },
    'agent/assistant-stream': ({ agent, frame }: { agent: Agent; frame: StreamFrame }) => {
      if (!isTopLevel(agent.session.header)) return;
      const { chunk, time = Date.now() } = frame;
      emit(chunk ? { type: 'chunk', sessionId: agent.id, time, chunk } : { type: 'stream-reset', sessionId: agent.id });
    },
    'agent/status': ({ agent }: { agent: Agent }) => {
      if (isTopLevel(agent.session.header)) emit({ type: 'status', sessionId: agent.id });
    },
    'agent/created': ({ agent }: { agent: Agent }) => {
      if (isTopLevel(agent.session.header)) emit({ type: 'loaded', sessionId: agent.id });
    },
    'session/disposed': (session: Session) => {
      if (isTopLevel(session.header)) emit({ type: 'unloaded', sessionId: session.id });
    },
    // The registry takes over its new state only after it has announced the write.
    'domain/changed': ({ domain }: { domain: string }) => {
      if (domain === 'workspace') setImmediate(guarded(onStorageChange));
    },
  };
  for (const [name, what] of Object.entries(CHANGES)) listeners[name] = () => emit({ type: 'changed', what });
  const stops = Object.entries(listeners).map(([name, run]) => ctx.on(name, guarded(run)));

  return {
    answer: (requestId, reply) => requests.answer(requestId, reply),
    close() {
      requests.close();
      for (const stop of stops) stop();
    },
  };
}

/** The browser's own stream, so that both sides share one pending request. */
async function watchMux(host: DshHost, emit: (event: LiveEvent) => void, onError: LiveOptions['onError']) {
  const feed = await host.watch((event) => {
    if (event.type === 'requested' || event.type === 'resolved') emit(event);
  });
  void feed.closed.then((cause) => cause && onError(cause));
  return feed;
}
