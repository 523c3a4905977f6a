import { type Dsh, service } from './plugin.ts';

type Environment = Record<string, string | undefined>;
type Source = 'process' | 'project-env' | 'user-env';

interface LaunchEnvironment {
  get(name: string): { source: Source } | undefined;
  getFrom(name: string, sources: readonly Source[]): { value: string } | undefined;
}

/** `env` without what DSH copied into it from the `.env` of its launch directory: a project never configures us. */
export function userEnvironment(dsh: Dsh, env: Readonly<Environment>): Environment {
  const launch = service<LaunchEnvironment>(dsh, 'launchEnvironment');
  if (!launch) {
    dsh.features.missing('environment', "This DSH does not say which variables came from a project's .env.");
    return { ...env };
  }
  dsh.features.found('environment', 'launchEnvironment');
  const entries = Object.entries(env).map(([name, value]) => {
    const isProjects = launch.get(name)?.source === 'project-env';
    return [name, isProjects ? launch.getFrom(name, ['user-env'])?.value : value] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The user's own values of these variables, for a plugin that cannot read `process.env`. */
export function userVariables(dsh: Dsh, names: readonly string[]): Environment {
  const launch = service<LaunchEnvironment>(dsh, 'launchEnvironment');
  const entries = names.map((name) => [name, launch?.getFrom(name, ['process', 'user-env'])?.value] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
