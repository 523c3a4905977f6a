/** The words that load the plugin into a running DSH. */
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The `code.host` for `cordis_define`. It names this copy of the package, and the Node that is running now. */
export function loaderCode(): string {
  const dir = JSON.stringify(dirname(fileURLToPath(import.meta.url)));
  return `const dir = ${dir};
return { inject: ["fs", "subprocess", "timer"], async apply(ctx) {
  const code = await ctx.fs.readText(await ctx.fs.resolve(dir + "/sandbox.js"));
  await Function(code)()(ctx, ${JSON.stringify(process.execPath)}, dir);
} };`;
}

/** A message for a DSH session that has the `cordis_*` tools. */
export function loadingPrompt(): string {
  return `Load Gangway's agy tools. Call cordis_define with plugin {"kind": "new", "idPrefix": "agy"}, name "agy", purpose "Delegate tasks to agy", and exactly this as code.host:

\`\`\`js
${loaderCode()}
\`\`\`

Then call cordis_run with the pluginId and packageId that it returns, and mode "run".`;
}
