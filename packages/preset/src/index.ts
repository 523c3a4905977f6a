/** The plugin's row. Whatever a boot does not need is loaded on first use. */
import type { Backend } from '@dsh-gangway/delegation/contract';
import { bindAgy, POLICY_SCOPES, type PolicyScope, PRESET_ID } from '@dsh-gangway/dsh-binding';
import { type Dsh, derivePreset, safeApply, userEnvironment } from '@dsh-gangway/dsh-compat';
import { gangwayHome, saveFeatureReport } from '@dsh-gangway/store/status';
import { findShell } from '@dsh-gangway/system';
import { writePreset } from './folder.ts';

export const name = 'gangway-preset';
export const inject = ['tools'];

const PRESET = {
  name: 'agy-first',
  // DSH translates only its own presets.
  description: 'Standard mode, with substantial work delegated to agy. 标准模式，主要工作交给 agy。',
};

export const apply = safeApply<{ policy?: unknown }>((dsh, config) => {
  const { policy, ...row } = config ?? {};
  const env = userEnvironment(dsh, process.env);
  dsh.features.reportTo((findings) => saveFeatureReport(gangwayHome(env), { plugin: 'preset', ...findings }));

  let loading: Promise<Backend> | undefined;
  const backend = () => (loading ??= import('./core.ts').then((core) => core.createDelegation({ env, row })));
  dsh.ctx.effect(() => () => loading?.then((loaded) => loaded.close()).catch(() => {}));
  bindAgy(dsh, { backend, policy: scopeOf(dsh, policy), shell: findShell(env).name });

  derivePreset(dsh, {
    id: PRESET_ID,
    ...PRESET,
    parseYaml: async (text, options) => (await import('yaml')).default.parse(text, options),
    async writeFolder(root, standard) {
      const edited = await writePreset(root, PRESET_ID, PRESET, standard);
      if (!edited) return;
      dsh.features.missing(
        'preset updates',
        `${edited} holds your edits and is left alone; delete it to follow DSH again.`,
      );
    },
  });
});

function scopeOf(dsh: Dsh, policy: unknown): PolicyScope {
  const scope = POLICY_SCOPES.find((known) => known === (policy ?? PRESET_ID));
  if (!scope) {
    const remedy = `set it to ${POLICY_SCOPES.join(' or ')}`;
    dsh.features.missing(
      'policy',
      `In the config of the row ${name}, policy cannot be ${JSON.stringify(policy)}; ${remedy}.`,
    );
  }
  return scope ?? PRESET_ID;
}
