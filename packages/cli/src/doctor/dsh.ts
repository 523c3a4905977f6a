/** DSH: the program, our plugins in its profiles, and the Host that the dsh_* tools talk to. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '@dsh-gangway/text';
import { checkHost, type HostReport } from '@dsh-gangway/orchestrator/setup';
import { DESKTOP_APPS, hasDesktopApp } from '../setup/desktop-apps.ts';
import { findInstalled, profileDir, versionOf } from '../setup/machine.ts';
import type { PluginName } from '../setup/names.ts';
import { packageName } from '../setup/plugin-source.ts';
import { installedPlugins, knownProfiles } from '../setup/plugins.ts';
import type { Registration } from './registrations.ts';

export async function checkDshProgram(env: NodeJS.ProcessEnv): Promise<Finding[]> {
  const path = findInstalled('dsh');
  if (!path) return [];
  const version = await versionOf(path, env);
  if (version) return [{ name: 'dsh', level: 'ok', message: `${version} at ${path}` }];
  return [{ name: 'dsh', level: 'warning', message: `"${path} --version" fails; run it to see why.` }];
}

export function checkProfiles(env: NodeJS.ProcessEnv, home: string): { findings: Finding[]; plugins: PluginName[] } {
  const plugins: PluginName[] = [];
  const findings = knownProfiles(env, home).flatMap((profile): Finding[] => {
    const [name, dir] = ['DSH plugins', profileDir(profile)];
    try {
      const installed = [...installedPlugins(profile).keys()];
      plugins.push(...installed);
      const lost = installed.filter(
        (plugin) => !existsSync(join(dir, 'node_modules', packageName(plugin), 'package.json')),
      );
      if (lost.length > 0)
        return [
          {
            name,
            level: 'problem',
            message: `${dir} lacks the files of ${lost.join(', ')}; run "dsh plugin --profile ${profile.name} install".`,
          },
        ];
      return installed.length > 0 ? [{ name, level: 'ok', message: `${installed.join(', ')} in ${dir}` }] : [];
    } catch (error) {
      return [{ name, level: 'problem', message: (error as Error).message }];
    }
  });
  return { findings, plugins };
}

/** For a user who has one, or whose DSH does not answer and so may be one. */
export function describeDesktopApps(env: NodeJS.ProcessEnv, hosts: readonly Pick<HostReport, 'verdict'>[]): Finding[] {
  if (!hasDesktopApp(env) && !hosts.some(({ verdict }) => verdict === 'unreachable')) return [];
  return Object.entries(DESKTOP_APPS).map(([app, how]) => ({
    name: 'DSH apps',
    level: 'ok',
    message: `${app} ${how}`,
  }));
}

/** The environments in which the dsh_* tools run: that of each registered server, or else this one. */
export function hostEnvironments(registrations: readonly Registration[], env: NodeJS.ProcessEnv): NodeJS.ProcessEnv[] {
  const registered = registrations
    .filter(({ server, entry }) => server === 'dsh' && entry)
    .map(({ entry }) => entry?.env);
  const distinct = new Map(registered.map((variables) => [JSON.stringify(variables), { ...env, ...variables }]));
  return distinct.size > 0 ? [...distinct.values()] : [env];
}

/** No address is tried unless something says that the user delegates to DSH. */
export async function checkHosts(
  registrations: readonly Registration[],
  env: NodeJS.ProcessEnv,
): Promise<{ findings: Finding[]; hosts: Omit<HostReport, 'findings'>[] }> {
  const expected =
    registrations.some(({ server, entry }) => server === 'dsh' && entry) || env.DSH_HOST_URL || env.DSH_HOST_MODE;
  if (!expected) return { findings: [], hosts: [] };
  const reports = await Promise.all(hostEnvironments(registrations, env).map((each) => checkHost(each)));
  const findings = reports.flatMap((report) => report.findings);
  const sandbox = "DSH's own sandbox confines a delegated task; one from Codex is read-only where Codex may not write";
  return {
    findings: [...findings, { name: 'DSH sandbox', level: 'ok', message: sandbox }],
    hosts: reports.map(({ findings: _findings, ...host }) => host),
  };
}
