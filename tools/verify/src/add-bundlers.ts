/** The step of `pnpm release:version` that comes before `changeset version`. */
import { addBundlerChangesets } from './bundlers.ts';

try {
  for (const name of await addBundlerChangesets(process.cwd())) console.log(`Releasing ${name} with what it bundles.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
