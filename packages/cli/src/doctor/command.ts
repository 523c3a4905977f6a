import { createDelegation } from '@dsh-gangway/delegation';
import { gangwayHome, loadConfig } from '@dsh-gangway/store';
import type { Finding } from '@dsh-gangway/text';
import { count, table, wrap } from '../terminal/format.ts';
import { outColors as colors, print, printJson, visibleLine } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { checkCallers } from './callers.ts';
import { checkDshProgram, checkHosts, checkProfiles, describeDesktopApps } from './dsh.ts';
import { findRegistrations } from './registrations.ts';

const LEVEL_COLORS = { ok: colors.green, warning: colors.yellow, problem: colors.red };
const NARROWEST_MESSAGE = 30;

export async function doctor({ json, live }: { readonly json?: boolean; readonly live?: boolean }): Promise<void> {
  const report = await withProgress('Checking', async (step) => {
    const { findings, hosts } = await examine(process.env);
    return {
      hosts,
      findings: live ? [...findings, ...(await (await import('./live/index.ts')).tryAgy(step))] : findings,
    };
  });
  const problems = report.findings.filter(({ level }) => level === 'problem').length;
  if (problems > 0) process.exitCode ||= 1;
  if (json) return printJson({ ok: problems === 0, ...report });
  printFindings(report.findings);
  print(problems > 0 ? `\n${count(problems, 'problem')}.` : '\nNo problems.');
}

/** Writes nothing, and spends no tokens. */
export async function examine(env: NodeJS.ProcessEnv) {
  const home = gangwayHome(env);
  const backend = createDelegation({ env, oneShot: true });
  const { found, faults } = findRegistrations(env, home);
  // A faulty configuration is a finding of its own.
  const config = await loadConfig({ env }).catch(() => undefined);
  const profiles = checkProfiles(env, home);
  const [core, callers, program, { findings, hosts }] = await Promise.all([
    backend.query('doctor', {}, { cwd: home }),
    checkCallers(found, env, home, config),
    checkDshProgram(env),
    checkHosts(found, env),
  ]);
  await backend.close();

  const usesAgy =
    found.some(({ server }) => server === 'agy') || profiles.plugins.some((plugin) => plugin !== 'anywhere-bridge');
  const dshOnly = !usesAgy && hosts.length + profiles.plugins.length > 0;
  const weighed = core.map((finding): Finding => {
    const aboutAgy = finding.name === 'agy' || finding.name === 'sign-in';
    return dshOnly && aboutAgy && finding.level === 'problem' ? { ...finding, level: 'warning' } : finding;
  });
  return {
    hosts,
    findings: [
      ...weighed,
      ...faults,
      ...callers,
      ...program,
      ...profiles.findings,
      ...findings,
      ...describeDesktopApps(env, hosts),
    ],
  };
}

/** In a terminal a long message stays in its column. In a pipe each finding is one line. */
export function printFindings(findings: readonly Finding[]): void {
  const labels = Math.max(...findings.map(({ name }) => `  problem  ${name}  `.length));
  const columns = Math.max((process.stdout.columns || Infinity) - labels, NARROWEST_MESSAGE);
  const rows = findings.flatMap(({ level, name, message }) => {
    const [first = '', ...rest] = wrap(visibleLine(message), columns);
    return [[LEVEL_COLORS[level](level), visibleLine(name), first], ...rest.map((line) => ['', '', line])];
  });
  print(table(rows, '  '));
}
