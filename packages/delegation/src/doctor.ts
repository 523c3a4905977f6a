/** What stands between a user and a run. It spends no tokens. */
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { decideSignIn, findAgy, runCommand, supports } from '@dsh-gangway/agy-runner';
import { type Config, configPath, readFeatureReports } from '@dsh-gangway/store';
import { isAccountBlocked, type Services } from '@dsh-gangway/agy-access';
import { readStorage } from '@dsh-gangway/history';
import { byteSize, type Finding, messageOf } from '@dsh-gangway/text';

type Seen = Omit<Finding, 'name'>;

const fine = (message: string): Seen => ({ level: 'ok', message });

/** Writes nothing. */
export async function diagnose(services: Services): Promise<Finding[]> {
  const { home } = services;
  const config = services.config();
  const checks: Record<string, () => Seen | Promise<Seen>> = {
    configuration: () => config.then(() => fine(existsSync(configPath(home)) ? configPath(home) : 'defaults')),
    home: () => checkHome(home),
    agy: async () => checkAgy(services, await config.catch(() => undefined)),
    'sign-in': async () => checkSignIn(services, await config.catch(() => undefined)),
    git: () => checkGit(services),
    storage: async () => checkStorage(home, await config.catch(() => undefined)),
  };
  const findings = Object.entries(checks).map(async ([name, check]): Promise<Finding> => {
    try {
      return { name, ...(await check()) };
    } catch (error) {
      return { name, level: 'problem', message: messageOf(error) };
    }
  });
  return [...(await Promise.all(findings)), ...pluginFindings(home)];
}

function checkHome(home: string): Seen {
  let nearest = home;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
    if (statSync(nearest).isDirectory()) return fine(home);
  } catch {
    // Worded below.
  }
  return {
    level: 'problem',
    message: `${nearest} is not a writable directory; make it one, or set GANGWAY_HOME to another.`,
  };
}

async function checkAgy({ env }: Services, config: Config | undefined): Promise<Seen> {
  const agy = await findAgy({ command: config?.agyPath, env });
  const found = `${agy.version || 'unknown version'} at ${agy.path}`;
  if (supports(agy, 'denyRules')) return fine(found);
  return { level: 'warning', message: `${found} is too old for plan runs and for the provider; run "agy update".` };
}

function checkSignIn(services: Services, config: Config | undefined): Seen {
  const decision = decideSignIn(config?.signIn, services.env);
  if (!decision.allowed) return { level: 'problem', message: decision.message };
  if (isAccountBlocked(services))
    return { level: 'problem', message: 'Google reported this account as blocked; run "agy" to see why.' };
  if (decision.signIn !== 'personal') return fine(decision.signIn);
  return {
    level: 'warning',
    message: 'personal, which Google may suspend for this use; an API key or Cloud credentials avoid that.',
  };
}

async function checkGit({ env }: Services): Promise<Seen> {
  const { exitCode, stdout } = await runCommand({
    command: 'git',
    args: ['--version'],
    cwd: tmpdir(),
    env,
    timeoutMs: 10_000,
    maxBytes: 200,
  });
  if (exitCode === 0) return fine(stdout.trim());
  return { level: 'warning', message: 'Without git, changes are not listed and cannot be undone; install Git.' };
}

async function checkStorage(home: string, config: Config | undefined): Promise<Seen> {
  const { historyBytes, copyBytes, unreadable } = await readStorage(home);
  const limit = config ? ` of ${byteSize(config.storageLimit)}` : '';
  const size = `${byteSize(historyBytes)}${limit} for undo, ${byteSize(copyBytes)} in copies`;
  if (unreadable.length === 0) return fine(size);
  return {
    level: 'warning',
    message: `${size}. Checkpoints are kept for ${unreadable.join(', ')}, which cannot be read; update Gangway, or delete that.`,
  };
}

function pluginFindings(home: string): Finding[] {
  return readFeatureReports(home).flatMap(({ plugin: name, updatedAt, found, missing }) => {
    const branches = Object.entries(found).map(([seam, branch]) => `${seam}: ${branch}`);
    return [
      { name, ...fine(`last loaded ${updatedAt}${branches.length > 0 ? ` (${branches.join('; ')})` : ''}`) },
      ...Object.entries(missing).map(
        ([feature, why]) => ({ name, level: 'warning', message: `${feature}: ${why}` }) as const,
      ),
    ];
  });
}
