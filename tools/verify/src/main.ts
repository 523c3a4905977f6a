/** `pnpm verify`: packs the workspace in the current directory, and exits with 1 if it must not be released. */
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { plannedVersions } from './bundlers.ts';
import { isBuilt, packRelease, publishedFolders } from './release.ts';
import { RULES, verify } from './verify.ts';

async function main(root: string, scratch: string): Promise<number> {
  const folders = publishedFolders(root);
  if (folders.length === 0)
    throw new Error('There are no packages here. Run "pnpm verify" in the root of the checkout.');
  const unbuilt = folders.filter((dir) => !isBuilt(dir)).map((dir) => basename(dir));
  if (unbuilt.length > 0) throw new Error(`Not built: ${unbuilt.join(', ')}. Run "pnpm build" first.`);
  // Otherwise changed code would go out under the version from before the change.
  if (process.argv.includes('--publishing') && (await plannedVersions(root)).size > 0)
    throw new Error('Changesets are pending. Run "pnpm release:version" and commit the result first.');

  const faults = await verify(await packRelease(root, scratch));
  for (const { rule, where, problem, remedy } of faults)
    console.error(`${where} [${rule}]\n  ${problem}\n  ${remedy}\n`);
  const outcome = faults.length === 0 ? 'ready to publish' : `${faults.length} to mend`;
  console.log(`${folders.length} tarballs, ${Object.keys(RULES).length} rules: ${outcome}.`);
  return faults.length === 0 ? 0 : 1;
}

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'gangway-verify-')));
try {
  process.exitCode = await main(process.cwd(), scratch);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
}
