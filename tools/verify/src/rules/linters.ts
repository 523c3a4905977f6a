/** Other people's checks, with their findings in our form. */
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { publint as lint, type Message } from 'publint';
import { formatMessage } from 'publint/utils';
import { x } from 'tinyexec';
import { eachPackage, type Rule } from '../rule.ts';

export const publint = eachPackage(async function* ({ dir }) {
  const { messages, pkg } = await lint({ pkgDir: dir, pack: false, level: 'warning' });
  // A browser half is a classic script, which DSH's page loads and Node never does.
  const isBrowserHalf = ({ code, path }: Message) => code === 'FILE_INVALID_FORMAT' && path.includes('./client');
  for (const message of messages.filter((each) => !isBrowserHalf(each)))
    yield [
      formatMessage(message, pkg, { color: false }) ?? message.code,
      `See https://publint.dev/rules#${message.code.toLowerCase()}.`,
    ];
});

/** For each file, a list of findings under each kind. Duplicates come in groups. */
type KnipIssue = { file: string } & Record<string, string | ({ name: string } | { name: string }[])[]>;

const KNIP_BIN = join(fileURLToPath(import.meta.resolve('knip')), '../../bin/knip.js');
const UNDECLARED = ['unlisted', 'unresolved', 'binaries'];

export const knip: Rule = async ({ root }) => {
  const args = [KNIP_BIN, '--reporter', 'json', '--no-progress'];
  const { stdout, stderr, exitCode } = await x(process.execPath, args, { nodeOptions: { cwd: root } });
  if (exitCode === 0) return [];
  const issues: KnipIssue[] = stdout.startsWith('{') ? JSON.parse(stdout).issues : [];
  if (issues.length === 0) throw new Error(`knip failed: ${stderr}${stdout}`);

  return issues.flatMap((issue) =>
    Object.entries(issue).flatMap(([kind, found]) => {
      if (typeof found === 'string' || found.length === 0) return [];
      const names = found.flat().map(({ name }) => name);
      const [state, remedy] = UNDECLARED.includes(kind)
        ? ['Used but not declared', 'Add each to the nearest package.json.']
        : ['Not needed', 'Remove each, or only its "export". If knip is wrong, say why in knip.jsonc.'];
      return { where: issue.file, problem: `${state} (${kind}): ${names.join(', ')}.`, remedy };
    }),
  );
};
