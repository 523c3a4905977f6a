// The root's `prepare`: builds what people install, when npm installs the repository from Git or from a folder.
// Plain JavaScript, since it runs on the user's own Node, before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const readManifest = (dir) => JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
const root = readManifest('.');

function build() {
  // npm's own mode must not reach pnpm, which under --force installs every platform's Node and links the wrong one.
  const isMode = (name) => /^npm_config_(force|global|location|omit|include|prefix)$|^NODE_ENV$/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isMode(name)));
  const pnpm = (command) => execSync(`npx --yes ${root.packageManager} ${command}`, { env, stdio: ['ignore', 2, 2] });

  const installable = readdirSync('packages')
    .map((folder) => join('packages', folder))
    .filter((dir) => existsSync(join(dir, 'package.json')))
    .map(readManifest)
    .filter(({ bin, dsh }) => bin || dsh);
  pnpm('install --frozen-lockfile --config.confirmModulesPurge=false --filter "./packages/*" --filter .');
  pnpm(`run build --projects ${installable.map(({ name }) => name).join(',')}`);
}

/**
 * npm passes --global on to the install that it runs in its temporary clone, which links that clone into the global
 * folder. It would then unpack through the link, delete the clone, and report success.
 */
function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix = '' } = process.env;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', root.name);
  const isTemporary = process.cwd().includes(join('_cacache', 'tmp'));
  if (!isTemporary || !existsSync(installed) || realpathSync(installed) !== realpathSync('.')) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// pnpm runs this script too, after each install. And in a clone npm runs it twice: in that inner install, and again
// before it packs.
if (process.env.npm_config_user_agent?.startsWith('npm/') && !process.env._PACOTE_NO_PREPARE_) {
  build();
  unlinkTemporaryClone();
}
