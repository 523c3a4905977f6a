/** The dialect of DSH 0.1.2 and later: `namespace/method` names, exact argument names, and one stream per subject. */
import * as z from 'zod/mini';
import { hasCode, ignoring, succeeds } from '../errors.ts';
import { type DshHost, idOf } from '../host.ts';
import * as shapes from '../shapes.ts';
import type { Transport } from '../transport.ts';
import { addressOf, gatewayCalls, Page, pageOf, Ready } from './calls.ts';
import { watchGateway } from './feed.ts';

const Catalog = z.extend(shapes.ModelGroups, {
  default: shapes.ModelSelection,
  routableProviders: z.array(z.string()),
});
const SessionChoice = z.object({ next: z.nullish(shapes.ModelSelection), lastUsed: z.nullish(shapes.ModelSelection) });
const ChildCatalog = z.array(z.object({ id: z.string(), mode: z.string(), label: z.optional(z.string()) }));

export function gatewayHost(transport: Transport): DshHost {
  const calls = gatewayCalls(transport);
  const { ask, peek } = calls;
  const tell = async (method: string, args: object, rpcId?: string) => {
    await calls.tell(method, args, rpcId);
  };

  const host: DshHost = {
    dialect: 'gateway',
    home: async () => (await peek(Ready, '$events', {})).host?.home,

    listSessions: async () =>
      (await ask(shapes.SessionList, 'session/list', { _request: {} })).items.map(shapes.summaryOf),
    createSession: (request) => ask(shapes.CreatedSession, 'session/create', { request }),
    rename: (sessionId, title) => tell('session/rename', { request: { sessionId, title } }),
    async history(session, { beforeSeq, maxMessages } = {}) {
      const address = addressOf(session);
      if (beforeSeq === undefined)
        return pageOf(await peek(Page, 'session/follow', { request: { address, maxMessages } }));
      const request = { address, throughSeq: beforeSeq - 1, maxMessages };
      // `page` is deprecated for `events`, which the first gateways lack.
      const page = await ask(Page, 'session/page', { request }).catch(ignoring('unknown-method'));
      return pageOf(page ?? (await ask(Page, 'session/events', { request })));
    },

    prompt: (request) => tell('session/prompt', { request }, request.requestId),
    cancel: (sessionId) => tell('session/cancel', { request: { sessionId } }).catch(ignoring('session-not-found')),
    async removeQueued(sessionId, itemId) {
      return succeeds(
        tell('session/updateQueue', { request: { sessionId, itemId, action: { kind: 'remove' } } }),
        'queue-item-not-found',
      );
    },
    async children(session) {
      const parentSessionId = idOf(session);
      const { subagentCatalog } = (await host.history(session, { maxMessages: 1 })).projections;
      const catalog = ChildCatalog.safeParse(subagentCatalog).data;
      if (catalog?.length === 0) return [];
      // Only the list says who runs. It also stands in for the catalog on gateways that have none.
      const subagents = (await host.listSessions()).filter(({ origin }) => origin === 'subagent');
      const parents = new Set(subagents.map((row) => row.parentSessionId));
      return subagents
        .filter((row) => row.parentSessionId === parentSessionId)
        .map(({ sessionId, running }) => {
          const { mode = 'continuable', label } = catalog?.find(({ id }) => id === sessionId) ?? {};
          return { sessionId, parentSessionId, mode, label, running, hasChildren: parents.has(sessionId) };
        });
    },
    async interruptChild({ sessionId: childSessionId, parentSessionId, mode }) {
      if (await succeeds(tell('subagents/interruptByUser', { childSessionId }), 'unknown-method')) return;
      // Its name up to 0.2.1-rc.2.
      await tell('subagents/interruptByParent', { childSessionId, parentSessionId, mode });
    },
    killJob: (sessionId, jobId) =>
      succeeds(tell('job/kill', { request: { sessionId, jobId } }).catch(ignoring('job-not-found')), 'unknown-method'),

    catalog: () => ask(Catalog, 'session/modelCatalog', {}),
    async sessionModel(sessionId) {
      const [catalog, { projections }] = await Promise.all([
        ask(Catalog, 'session/modelCatalog', {}),
        host.history(sessionId, { maxMessages: 1 }),
      ]);
      const choice = SessionChoice.safeParse(projections.modelSelection).data;
      const current = choice?.next ?? choice?.lastUsed ?? catalog.default;
      return { current, routable: catalog.routableProviders.includes(current.provider) };
    },
    selectModel: async (sessionId, selection) =>
      (await ask(shapes.Selected, 'session/selectModel', { request: { sessionId, ...selection } })).selected,
    settings: async (ns) =>
      (await ask(shapes.SettingsList, 'settings/describe', {})).namespaces.find((it) => it.ns === ns),
    replaceSettings: (ns, section, expectedRevision) => tell('settings/replace', { ns, section, expectedRevision }),

    presets: async () => (await ask(shapes.PresetList, 'agentPresets/list', {})).presets,
    workspaces: async () => (await peek(z.object({ value: shapes.WorkspaceList }), 'workspace/follow', {})).value,
    createWorkspace: async (path) =>
      (await ask(shapes.CreatedWorkspace, 'workspace/create', { request: { path } })).workspace,
    commands: (agentId) => ask(shapes.CommandList, 'commands/list', { agentId }),
    async runCommand(agentId, line) {
      const run = (attachments: string) =>
        ask(shapes.CommandRun, 'commands/execute', { agentId, line, [attachments]: [] });
      try {
        return (await run('submittedAttachments')) ?? undefined;
      } catch (error) {
        // The first gateways call that argument `images`. Arguments are checked before anything runs.
        if (!hasCode(error, 'arguments-invalid')) throw error;
        return (await run('images')) ?? undefined;
      }
    },

    watch: (listener, options = {}) => watchGateway(calls, listener, options),
  };
  return host;
}
