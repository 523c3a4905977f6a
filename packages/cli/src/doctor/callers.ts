/** Codex and Claude Code: each registration, and around it the skill, project trust and approvals. */
import type { Finding } from '@dsh-gangway/text';
import { findProgram, versionOf } from '../setup/machine.ts';
import { CALLERS, type CallerName, namesOf } from '../setup/names.ts';
import { checkRegistration, checkSkill, type Registration } from './registrations.ts';

/** From this version on, Claude Code asks before a tool that demands it, whatever its permission mode. */
const CLAUDE_ALWAYS_ASKS = '2.1.199';

export async function checkCallers(
  all: readonly Registration[],
  env: NodeJS.ProcessEnv,
  home: string,
): Promise<Finding[]> {
  const perCaller = namesOf(CALLERS).map(async (caller): Promise<Finding[]> => {
    const name = CALLERS[caller];
    const own = all.filter((registration) => registration.caller === caller);
    if (own.length === 0)
      return findProgram(caller)
        ? [{ name, level: 'warning', message: 'has no Gangway server; "gangway setup" registers them.' }]
        : [];
    const dsh = own.find(({ server }) => server === 'dsh');
    return Promise.all([
      ...own.map((registration) => checkRegistration(registration, env)),
      Promise.resolve(projectTrust(caller, own)),
      ...(dsh ? [Promise.resolve(checkSkill(dsh, env, home)), approvals(caller, env)] : []),
    ]);
  });
  return (await Promise.all(perCaller)).flat();
}

function projectTrust(caller: CallerName, own: readonly Registration[]): Finding {
  const path = own.find(({ elsewhere }) => elsewhere)?.path;
  const condition =
    caller === 'codex'
      ? 'as its own configuration, or in a project that you trust'
      : 'once you approve its servers there';
  const message = path
    ? `${path} counts only ${condition}; Gangway grants no trust`
    : 'registered for every project; Gangway grants no trust';
  return { name: `${CALLERS[caller]} trust`, level: 'ok', message };
}

async function approvals(caller: CallerName, env: NodeJS.ProcessEnv): Promise<Finding> {
  const name = `${CALLERS[caller]} approvals`;
  if (caller === 'codex')
    return { name, level: 'ok', message: "you answer DSH's requests in a form, or else in DSH Web" };
  const program = findProgram(caller);
  const version = program && (await versionOf(program, env));
  if (version && version.localeCompare(CLAUDE_ALWAYS_ASKS, 'en', { numeric: true }) >= 0)
    return { name, level: 'ok', message: `${version} asks you before each of DSH's requests is allowed` };
  const message = `without a form, allowing DSH's requests needs ${CLAUDE_ALWAYS_ASKS} or later, and this is ${version ?? 'unknown'}; update it, or answer in DSH Web.`;
  return { name, level: 'warning', message };
}
