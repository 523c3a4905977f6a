/** The gateway's calls, each answered by the real DSH. */
import { GatewayError } from '../later-shapes.ts';
import { page } from './records.ts';
import { exact, type Json, request, type Upstream } from './upstream.ts';

const DEFAULT_MODEL = 'agent-default-model';
const BACKGROUND_SAVE_MS = 30;

export type Methods = Record<string, (args: unknown) => Promise<unknown>>;

export function gatewayMethods(upstream: Upstream): Methods {
  const passOn = (method: string, keys: string) => async (args: unknown) => upstream.call(method, request(args, keys));
  const passFlat = (method: string, keys: string) => async (args: unknown) => upstream.call(method, exact(args, keys));
  const defaultModel = async () =>
    (await upstream.call<{ namespaces: Json[] }>('settings.describe')).namespaces.find(
      ({ ns }) => ns === DEFAULT_MODEL,
    );
  const saveDefault = (section: unknown) => upstream.call('settings.replace', { ns: DEFAULT_MODEL, section });

  return {
    async 'session/list'(args) {
      exact(args, '_request');
      const { items } = await upstream.call<{ items: (Json & { projections?: { values: Json } })[] }>('session.list');
      return {
        items: items.map(({ agentPreset, projections, ...row }) => ({
          ...row,
          agentAvailable: true,
          projections: { kind: 'cached', asOfSeq: 0, values: { ...projections?.values, agentPreset } },
        })),
      };
    },
    async 'session/create'(args) {
      const wanted = request(args, 'sessionId? cwd? workspaceId? agentPreset?');
      if (wanted.agentPreset === 'code') throw new GatewayError('agent-preset/not-found');
      const { sessionId: _, ...rest } = wanted;
      const used = await upstream.call<{ events: Json[] }>('session.history', wanted).then(
        ({ events }) => JSON.stringify(events).includes('"turn/start"'),
        () => false,
      );
      // Only a blank session is reused; otherwise the new one gets an id of DSH's choosing.
      return upstream.call('session.create', used ? rest : wanted);
    },
    async 'session/prompt'(args) {
      const { requestId, ...prompt } = request(args, 'requestId sessionId mode content clientTimeZone?');
      return upstream.call('session.prompt', prompt, requestId as string);
    },
    'session/page': async (args) => page(upstream, request(args, 'address throughSeq beforeSeq? maxMessages?')),
    'session/rename': passOn('session.rename', 'sessionId title'),
    'session/fork': passOn('session.fork', 'sessionId'),
    'session/cancel': passOn('session.cancel', 'sessionId'),
    async 'session/updateQueue'(args) {
      const change = request(args, 'sessionId itemId action');
      // The gateway resumes a cold session first.
      await upstream.call('session.models', { sessionId: change.sessionId });
      return upstream.call('session.updateQueue', change);
    },
    async 'session/modelCatalog'(args) {
      exact(args, '');
      const [catalog, saved] = await Promise.all([upstream.call<{ groups: Json[] }>('llm.models'), defaultModel()]);
      return { ...catalog, default: saved?.value, routableProviders: catalog.groups.map(({ id }) => id) };
    },
    async 'session/selectModel'(args) {
      const choice = request(args, 'sessionId provider model reasoningEffort?');
      if (choice.model === 'deepseek-v4-flash') throw new GatewayError('session/model-unavailable');
      const before = await defaultModel();
      const { selected } = await upstream.call('session.selectModel', choice);
      upstream.selections.set(choice.sessionId as string, selected);
      // The gateway replies first and saves the default afterwards.
      await saveDefault(before?.user ?? {});
      setTimeout(() => void saveDefault(selected).catch(() => {}), BACKGROUND_SAVE_MS);
      return { selected };
    },
    'settings/describe': passFlat('settings.describe', ''),
    'settings/replace': passFlat('settings.replace', 'ns section expectedRevision?'),
    'agentPresets/list': passFlat('agentPreset.list', ''),
    'workspace/create': passOn('workspace.create', 'path'),
    async 'subagents/interruptByUser'(args) {
      const { childSessionId } = exact(args, 'childSessionId');
      const parentSessionId = upstream.subagents.get(childSessionId);
      return upstream.call('subagent.interrupt', { childSessionId, parentSessionId, mode: 'continuable' });
    },
    'job/kill': async (args) => upstream.killJob(request(args, 'sessionId jobId').jobId as string),
    'commands/list': async (args) => upstream.call('commands/list', { args: exact(args, 'agentId') }),
    async 'commands/execute'(args) {
      const { agentId, line } = exact(args, 'agentId line submittedAttachments');
      return upstream.call('commands/execute', { args: { agentId, line, images: [] } });
    },
  };
}
