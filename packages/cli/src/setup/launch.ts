/** A command that starts this gangway, and still does after Node is upgraded or a cache is cleared. */
import { cpSync, existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { replaceFile } from '@dsh-gangway/store';
import { retryWhileBusySync } from '@dsh-gangway/system';
import manifest from '../../package.json' with { type: 'json' };
import type { Plan } from './setting.ts';
import { readUserFile } from './user-file.ts';

interface Launch {
  readonly command: string;
  readonly script: string;
  /** The text of `script`, where setup has to write that. */
  readonly launcher?: string;
}

/** Every chunk of the bundle lies beside the bin. */
export const BUNDLE_DIR = dirname(fileURLToPath(import.meta.url));

/** npx and `pnpm dlx` run a program from a cache that they clear. */
const RUNS_FROM_CACHE = /[\\/](_npx|dlx)[\\/]/.test(BUNDLE_DIR);

/** The links that Homebrew, Snap, and fnm and Scoop on Windows, move to each new version. */
const LASTING_LINKS: [versioned: RegExp, link: string][] = [
  [/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/'],
  [/^\/snap\/node\/\d+\//, '/snap/node/current/'],
  [/\\node-versions\\[^\\]+\\installation\\/, '\\aliases\\default\\'],
  [/\\scoop\\apps\\([^\\]+)\\[^\\]+\\/, '\\scoop\\apps\\$1\\current\\'],
];

/** As nvm, fnm, Volta, asdf and mise keep it: the directory of one version, among those of the others. */
const VERSION_DIR = /^.*\/v?\d+\.\d+\.\d+(?=(\/installation)?\/bin\/node$)/;

const bundleDirIn = (home: string) => (RUNS_FROM_CACHE ? join(home, 'cli', manifest.version) : BUNDLE_DIR);

export function launchOf(home: string): Launch {
  const node = realpathSync(process.execPath);
  const script = join(bundleDirIn(home), 'bin.js');
  const link = LASTING_LINKS.map(([versioned, lasting]) => node.replace(versioned, lasting)).find(
    (path) => path !== node && existsSync(path) && realpathSync(path) === node,
  );
  if (link) return { command: link, script };
  const versionDir = VERSION_DIR.exec(node)?.[0];
  if (!versionDir) return { command: process.execPath, script };
  return {
    command: '/bin/sh',
    script: join(home, 'cli', 'start.sh'),
    launcher: launcherText(versionDir, node, script),
  };
}

/** A version manager's own shim will not do: it lets each project choose the Node, even one that the project supplies. */
function launcherText(versionDir: string, node: string, script: string): string {
  const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
  // A global install lies in its version's directory.
  const inVersion = (path: string) =>
    path.startsWith(`${versionDir}/`) ? `"$version"${quote(path.slice(versionDir.length))}` : quote(path);
  const command = `${inVersion(node)} ${inVersion(script)}`;
  return `# Written by "gangway setup". Starts Gangway on the Node that ran setup, or else on another version beside it.
version=${quote(versionDir)}
[ -x ${inVersion(node)} ] && exec ${command} "$@"
for version in ${quote(dirname(versionDir))}/*; do
  ${command} --version </dev/null >/dev/null 2>&1 && exec ${command} "$@"
done
echo 'Error: the Node that Gangway was set up with is gone; install Gangway again, and run "gangway setup".' >&2
exit 127
`;
}

/** What the command needs in GANGWAY_HOME. An uninstall leaves it, since entries of other hosts may name it. */
export function planLaunch(plan: Plan, home: string): void {
  const dir = bundleDirIn(home);
  if (RUNS_FROM_CACHE && !existsSync(join(dir, 'package.json')))
    plan.steps.push({
      summary: `${dir}\n    keep a copy of gangway ${basename(dir)}, which now runs from a cache`,
      apply() {
        retryWhileBusySync(() => cpSync(BUNDLE_DIR, dir, { recursive: true }));
        replaceFile(join(dir, 'package.json'), '{ "type": "module" }\n');
      },
    });
  const { script, launcher } = launchOf(home);
  if (launcher && readUserFile(script).text !== launcher)
    plan.steps.push({
      summary: `${script}\n    write a script that finds Node again after an upgrade`,
      apply: () => replaceFile(script, launcher),
    });
}
