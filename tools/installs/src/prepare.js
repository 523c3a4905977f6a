// The root's `prepare`: builds what people install, when npm installs the repository from Git or from a folder.
// Plain JavaScript, since it runs on the user's own Node, before anything is installed.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const readManifest = (dir) => JSON.parse(readFileSync(`${dir}/package.json`, 'utf8'));

// pnpm runs this too, after each install, and that includes the one below.
if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  // npm's own mode must not reach pnpm, which under --force installs every platform's Node and links the wrong one.
  const isMode = (name) => /^npm_config_(force|global|location|omit|include|prefix)$|^NODE_ENV$/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isMode(name)));
  const pnpm = (command) =>
    execSync(`npx --yes ${readManifest('.').packageManager} ${command}`, { env, stdio: ['ignore', 2, 2] });

  const installable = readdirSync('packages', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readManifest(`packages/${name}`))
    .filter(({ bin, dsh }) => bin || dsh);
  pnpm('install --frozen-lockfile --config.confirmModulesPurge=false --filter "./packages/*" --filter .');
  pnpm(`run build --projects ${installable.map(({ name }) => name).join(',')}`);
}
