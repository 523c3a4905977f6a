/** Which of DSH's own models could take over a turn. */
import { type Dsh, service } from '../plugin.ts';
import type { ModelRoute } from './request.ts';

interface Llm {
  listProviders(): readonly { id: string }[];
  listModels(provider: string): Promise<readonly { id: string }[]>;
  listConfigurableProviders?(): readonly { provider: string; settingsNs: string; settingsPath: readonly string[] }[];
}

type Section = Readonly<Record<string, unknown>> | undefined;

interface SettingsService {
  describe?(): readonly { ns: string; value?: Section }[];
}

interface Credentials {
  describe?(name: string): Promise<{ configured: boolean }>;
}

/** DSH's default model, or else the first one of another provider. Never one of `except`, or one without its key. */
export async function ownModel(dsh: Dsh, except: string): Promise<ModelRoute | undefined> {
  const isUsable = async (provider: string) => provider !== except && !(await lacksKey(dsh, provider));
  const selected = service<{ currentSelection?(): ModelRoute }>(dsh, 'agentDefaultModel')?.currentSelection?.();
  if (selected && (await isUsable(selected.provider))) return selected;
  const llm = service<Llm>(dsh, 'llm');
  for (const { id: provider } of llm?.listProviders() ?? []) {
    const models = (await isUsable(provider)) ? await llm?.listModels(provider).catch(() => []) : [];
    if (models?.[0]) return { provider, model: models[0].id };
  }
  return undefined;
}

/**
 * Asks what DSH's Models page asks, and never reads the key. A provider that names no key may need none, so it
 * passes, as does every provider of a DSH that cannot tell.
 */
async function lacksKey(dsh: Dsh, provider: string): Promise<boolean> {
  try {
    const providers = service<Llm>(dsh, 'llm')?.listConfigurableProviders?.();
    const entry = providers?.find((each) => each.provider === provider);
    const sections = service<SettingsService>(dsh, 'settings')?.describe?.();
    const section = sections?.find(({ ns }) => ns === entry?.settingsNs)?.value;
    const name = entry?.settingsPath.reduce((outer, key) => outer?.[key] as Section, section)?.apiKeyEnv;
    if (typeof name !== 'string' || name === '') return false;
    return (await service<Credentials>(dsh, 'credentials')?.describe?.(name))?.configured === false;
  } catch {
    return false;
  }
}
