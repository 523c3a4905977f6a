/** The dialect of DSH 0.1.0-rc.6 to 0.1.1: dotted method names, and two streams that carry every session. */
import * as z from 'zod/mini';
import { ignoring, succeeds } from '../errors.ts';
import { type DshHost, idOf } from '../host.ts';
import * as shapes from '../shapes.ts';
import { checkedCall, type LegacyTransport } from '../transport.ts';
import { watchLegacy } from './feed.ts';

const optionalText = z.optional(z.string());
const Description = z.object({ home: optionalText, provider: optionalText, model: optionalText });
const Page = z.object({ events: z.array(shapes.EventRecord), hasMore: z.boolean(), projections: shapes.Projections });
const SessionModel = z.object({ current: shapes.ModelSelection, routable: z.boolean() });
const Children = z.object({
  entries: z.array(
    z.object({
      id: z.string(),
      mode: optionalText,
      label: optionalText,
      activity: optionalText,
      hasChildren: z.optional(z.boolean()),
    }),
  ),
});

export function legacyHost(transport: LegacyTransport): DshHost {
  const ask = checkedCall(transport);
  const tell = async (method: string, payload: object, rpcId?: string) => {
    await transport.call(method, payload, rpcId);
  };

  const host: DshHost = {
    dialect: 'legacy',
    home: async () => (await ask(Description, 'host.describe', {})).home,

    listSessions: async () => (await ask(shapes.SessionList, 'session.list', {})).items.map(shapes.summaryOf),
    createSession: (request) => ask(shapes.CreatedSession, 'session.create', request),
    rename: (sessionId, title) => tell('session.rename', { sessionId, title }),
    async history(session, range) {
      const page = await ask(Page, 'session.history', { sessionId: idOf(session), ...range });
      return {
        events: page.events.map(shapes.eventOf),
        hasMore: page.hasMore,
        projections: page.projections?.values ?? {},
      };
    },

    prompt: ({ requestId, ...prompt }) => tell('session.prompt', prompt, requestId),
    // A cold session is "not found" here, and has no turn to cancel.
    cancel: (sessionId) => tell('session.cancel', { sessionId }).catch(ignoring('session-not-found')),
    async removeQueued(sessionId, itemId) {
      // A cold session keeps its queue but denies every item in it. Asking for its model loads it.
      await host.sessionModel(sessionId);
      return succeeds(
        tell('session.updateQueue', { sessionId, itemId, action: { kind: 'remove' } }),
        'queue-item-not-found',
      );
    },
    async children(session) {
      const parentSessionId = idOf(session);
      const { entries } = await ask(Children, 'subagent.list', { parentSessionId });
      // An entry without a mode reports a log that DSH cannot read.
      return entries.flatMap(({ id, mode, activity, ...rest }) =>
        mode ? [{ sessionId: id, parentSessionId, mode, running: activity === 'running', ...rest }] : [],
      );
    },
    interruptChild: ({ sessionId, parentSessionId, mode }) =>
      tell('subagent.interrupt', { parentSessionId, childSessionId: sessionId, mode }),
    killJob: async () => false,

    async catalog() {
      const [groups, { provider, model }] = await Promise.all([
        ask(shapes.ModelGroups, 'llm.models', {}),
        ask(Description, 'host.describe', {}),
      ]);
      return { ...groups, default: provider && model ? { provider, model } : undefined };
    },
    sessionModel: (sessionId) => ask(SessionModel, 'session.models', { sessionId }),
    selectModel: async (sessionId, selection) =>
      (await ask(shapes.Selected, 'session.selectModel', { sessionId, ...selection })).selected,
    settings: async (ns) =>
      (await ask(shapes.SettingsList, 'settings.describe', {})).namespaces.find((it) => it.ns === ns),
    replaceSettings: (ns, section, expectedRevision) => tell('settings.replace', { ns, section, expectedRevision }),

    presets: async () => (await ask(shapes.PresetList, 'agentPreset.list', {})).presets,
    workspaces: () => ask(shapes.WorkspaceList, 'workspace.list', {}),
    createWorkspace: async (path) => (await ask(shapes.CreatedWorkspace, 'workspace.create', { path })).workspace,
    commands: (agentId) => ask(shapes.CommandList, 'commands/list', { args: { agentId } }),
    runCommand: async (agentId, line) =>
      (await ask(shapes.CommandRun, 'commands/execute', { args: { agentId, line, images: [] } })) ?? undefined,

    watch: (listener, options = {}) => watchLegacy(transport, host, listener, options),
  };
  return host;
}
