/** Loaded into DSH with `--import`. Hands every installed plugin the later version's context instead of the real one. */
import { registerHooks } from 'node:module';

const INSTALLED_PLUGIN = /\/profiles\/[^/]+\/node_modules\/.*\.m?js$/;
const SHIM_MARK = '?later-version';
const contextModule = new URL('context.ts', import.meta.url).href;

registerHooks({
  resolve(specifier, context, next) {
    const resolved = next(specifier, context);
    const isFromHost = !INSTALLED_PLUGIN.test(context.parentURL?.replace(SHIM_MARK, '') ?? '');
    const isRow = isFromHost && INSTALLED_PLUGIN.test(resolved.url) && [...context.conditions].includes('import');
    return isRow ? { ...resolved, url: resolved.url + SHIM_MARK } : resolved;
  },
  load(url, context, next) {
    if (!url.endsWith(SHIM_MARK)) return next(url, context);
    const plugin = JSON.stringify(url.slice(0, -SHIM_MARK.length));
    const source = `
      import * as plugin from ${plugin};
      import { laterPlugin } from ${JSON.stringify(contextModule)};
      export * from ${plugin};
      export const { apply, inject } = laterPlugin(plugin);`;
    return { format: 'module', source, shortCircuit: true };
  },
});
