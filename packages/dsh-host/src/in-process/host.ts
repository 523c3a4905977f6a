/** DSH for a plugin: the dialects' operations, and the reads that only its own process can make without waking agents. */
import { HostError } from '../errors.ts';
import { gatewayHost } from '../gateway/index.ts';
import type { DshHost } from '../host.ts';
import { legacyHost } from '../legacy/index.ts';
import { afterOtherChoices, type ChosenModel, chooseModel, resolveModel } from '../models.ts';
import * as shapes from '../shapes.ts';
import { parseReply } from '../transport.ts';
import { type LiveEvent, type LiveFeed, type LiveOptions, watchLive } from './live.ts';
import { type Agent, type HostContext, optionalService, service, type SessionHeader } from './services.ts';
import { asHostError, gatewayTransport, legacyTransport } from './transports.ts';

export interface Permission {
  readonly preset: string;
  readonly name: string;
  readonly description?: string;
}

type Shared =
  'dialect' | 'createSession' | 'createWorkspace' | 'prompt' | 'cancel' | 'catalog' | 'presets' | 'commands';

export interface InProcessHost extends Pick<DshHost, Shared> {
  /** Every session, newest first. Reads no log. */
  headers(): Promise<SessionHeader[]>;
  /** Throws `session-not-found`, or whatever made the log unreadable. */
  readLog(sessionId: string): Promise<{ header: SessionHeader; events: readonly shapes.SessionEvent[] }>;
  /** Resolves once all that the session has logged is on disk. */
  flush(sessionId: string): Promise<void>;
  /** A cold session is on disk only. */
  activity(sessionId: string): 'cold' | 'idle' | 'running';
  /** Loads a cold session. */
  wake(sessionId: string): Promise<unknown>;
  workspaces(): shapes.WorkspaceList;
  isArchived(sessionId: string): boolean;
  joinWorkspace(sessionId: string, path: string): Promise<void>;

  defaultModel(): shapes.ModelSelection;
  /** Undefined for a cold session, which goes by its log and else by the default. */
  liveModel(sessionId: string): Promise<shapes.ModelSelection | undefined>;
  /** Sets one session's model and leaves the user's default as it was. */
  chooseModel(sessionId: string, wanted: shapes.ModelSelection): Promise<ChosenModel>;
  permissions(): Permission[];
  /** Undefined for a cold session. `custom` when the settings match no preset. */
  livePermission(sessionId: string): string | undefined;
  /** Undefined when no command has that name. */
  runCommand(sessionId: string, line: string, signal: AbortSignal): Promise<shapes.CommandRun | undefined>;

  watch(listener: (event: LiveEvent) => void, options: LiveOptions): Promise<LiveFeed>;
}

/** Call it once one of `FACADES` has appeared. */
export function inProcessHost(ctx: HostContext): InProcessHost {
  const isLegacy = optionalService(ctx, 'apiProxy') !== undefined;
  const host = isLegacy ? legacyHost(legacyTransport(ctx)) : gatewayHost(gatewayTransport(ctx));
  const liveAgent = (sessionId: string) => service(ctx, 'agents').get(sessionId);
  const registry = () => service(ctx, 'workspaceRegistry');
  let listed = new Set<string>();

  async function headers(): Promise<SessionHeader[]> {
    const all = (await service(ctx, 'sessionQuery').listSessions()).map(({ header }) => header);
    listed = new Set(all.map(({ id }) => id));
    return all;
  }

  async function wake(sessionId: string): Promise<Agent> {
    if (!isLegacy) {
      const resolved = await service(ctx, 'sessionController').resolveAgent(sessionId);
      if ('error' in resolved) throw asHostError(resolved.error);
      return resolved.agent;
    }
    // Asking for its model loads a session, and changes nothing in it.
    if (!liveAgent(sessionId)) await host.sessionModel(sessionId);
    const agent = liveAgent(sessionId);
    if (!agent) throw new HostError('session-not-found', `DSH could not load the session ${sessionId}.`);
    return agent;
  }

  async function readLog(sessionId: string) {
    if (!isLegacy) {
      const { session, events } = await service(ctx, 'sessionQuery').readSession(sessionId);
      return { header: session, events };
    }
    // Here sessionQuery opens every log on disk before it reads one, which makes reading them all quadratic.
    const persistence = service(ctx, 'sessionPersistence');
    const isLoaded = () => service(ctx, 'sessions').get(sessionId) !== undefined;
    // Inspecting finds a log twice. Only it sees what is not saved yet, and ends a turn that a crash left open.
    const stored = isLoaded() ? undefined : await persistence.readFrom(sessionId, 0);
    const isWhole = stored && !isLoaded() && !endsInOpenTurn(stored.events);
    const { meta, events } = isWhole ? stored : await persistence.inspect(sessionId);
    return { header: meta, events };
  }

  async function chooseLaterModel(sessionId: string, wanted: shapes.ModelSelection): Promise<ChosenModel> {
    const selected = resolveModel(await host.catalog(), wanted);
    const { model } = await wake(sessionId);
    if (model) {
      await model.select(selected);
      return { selected, userDefault: 'untouched' };
    }
    const defaults = service(ctx, 'agentDefaultModel');
    const before = defaults.currentSelection();
    await host.selectModel(sessionId, selected);
    const restored = defaults.saveSelection(before);
    return { selected, userDefault: await restored.then(() => 'restored' as const).catch(() => 'changed' as const) };
  }

  return {
    ...host,
    headers,
    wake,
    async readLog(sessionId) {
      const wasListed = listed.has(sessionId);
      try {
        return await readLog(sessionId);
      } catch (cause) {
        // Listing opens every log, so doing it again for each unreadable one would be quadratic.
        if (wasListed) throw cause;
        // It can have been created since the read began.
        if ((await headers()).some(({ id }) => id === sessionId)) return readLog(sessionId);
        throw new HostError('session-not-found', `DSH has no session ${sessionId}.`, { cause });
      }
    },
    async flush(sessionId) {
      const sessions = service(ctx, 'sessions');
      const session = sessions.get(sessionId);
      if (session) await sessions.flush?.(session);
    },
    activity(sessionId) {
      const agent = liveAgent(sessionId);
      if (!agent) return 'cold';
      return agent.status === 'running' ? 'running' : 'idle';
    },
    workspaces: () => ({
      items: registry()
        .list()
        .map(({ id, path, title, sessionIds }) => ({ workspaceId: id, path, title, sessionIds: [...sessionIds] })),
      archivedSessionIds: [...registry().archivedSessionIds],
    }),
    isArchived: (sessionId) => registry().archivedSessionIds.includes(sessionId),
    async joinWorkspace(sessionId, path) {
      const { workspaceId } = await host.createWorkspace(path);
      await registry().get(workspaceId)?.attachSession(sessionId);
    },

    defaultModel: () => service(ctx, 'agentDefaultModel').currentSelection(),
    async liveModel(sessionId) {
      const agent = liveAgent(sessionId);
      return agent && (agent.model ? agent.model.current() : (await host.sessionModel(sessionId)).current);
    },
    chooseModel: (sessionId, wanted) =>
      isLegacy ? chooseModel(host, sessionId, wanted) : afterOtherChoices(() => chooseLaterModel(sessionId, wanted)),
    permissions() {
      const presets = optionalService(ctx, 'permissionPresets');
      return presets?.names.map((preset) => ({ ...presets.optionOf(preset), preset })) ?? [];
    },
    livePermission(sessionId) {
      const session = liveAgent(sessionId)?.session;
      // The versions that still have `events` want them, and the others want the session.
      return session && optionalService(ctx, 'permissionPresets')?.current(session.events ?? session);
    },
    commands: async (sessionId) =>
      parseReply(shapes.CommandList, service(ctx, 'commands').list(await wake(sessionId)), 'command list'),
    async runCommand(sessionId, line, signal) {
      const run = await service(ctx, 'commands').execute(await wake(sessionId), line, [], signal);
      return parseReply(shapes.CommandRun, run, 'command result') ?? undefined;
    },

    watch: (listener, options) => watchLive(ctx, host, listener, options),
  };
}

function endsInOpenTurn(events: readonly shapes.SessionEvent[]): boolean {
  return events.findLast(({ type }) => type === 'turn/start' || type === 'turn/end')?.type === 'turn/start';
}
