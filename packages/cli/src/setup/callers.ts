/** What setup writes for Codex and for Claude Code. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { userHome } from '@dsh-gangway/agy-runner';
import { policyText } from '@dsh-gangway/delegation/contract';
import { APPROVAL_TOOL, SKILLS, type Skill } from '@dsh-gangway/orchestrator/setup';
import { configVariable } from '@dsh-gangway/store';
import { type Entry, entryFor, serverId, variablesToPass } from './entry.ts';
import type { Machine } from './machine.ts';
import {
  CALLERS,
  type CallerName,
  type Choices,
  namesOf,
  SERVERS,
  type ServerName,
  type SetupOptions,
} from './names.ts';
import { recordedSettings } from './receipt.ts';
import { isSameSetting, type Setting } from './setting.ts';

interface Places {
  readonly config: Pick<Setting, 'path' | 'format'> & { readonly table: string };
  readonly instructions: string;
  readonly skill: Skill;
  readonly skillsDir: string;
}

/** Each answer of RUNNING costs the caller a model turn, so most tasks should end within one call. */
const WAIT_SEC = 600;
/** A model may ask for a longer wait, and a person may take a while over an approval. */
const SHORTEST_TIMEOUT_SEC = 3600;
const MARGIN_SEC = 120;
/** Another bridge's entries, whose tools have the names of ours. */
const SUPERSEDED = ['dsh_agentlink', 'dsh_collab'];

export function placesOf(caller: CallerName, env: NodeJS.ProcessEnv, options: Partial<SetupOptions> = {}): Places {
  const home = userHome(env);
  if (caller === 'codex') {
    const dir = resolve(env.CODEX_HOME || join(home, '.codex'));
    return {
      config: { path: resolve(options.config ?? join(dir, 'config.toml')), format: 'toml', table: 'mcp_servers' },
      instructions: join(dir, 'AGENTS.md'),
      skill: SKILLS.codex,
      skillsDir: join(home, SKILLS.codex.skillsDir),
    };
  }
  const project = options.project && resolve(options.project === true ? '.' : options.project);
  const dir = resolve(env.CLAUDE_CONFIG_DIR || join(home, '.claude'));
  const path = project ? join(project, '.mcp.json') : resolve(env.CLAUDE_CONFIG_DIR || home, '.claude.json');
  return {
    config: { path, format: 'json', table: 'mcpServers' },
    instructions: join(project || dir, 'CLAUDE.md'),
    skill: SKILLS.claudeCode,
    skillsDir: project ? join(project, SKILLS.claudeCode.skillsDir) : join(dir, 'skills'),
  };
}

/** Those whose file a flag names; else those whose program or configuration is there. */
export function likelyCallers({ env, programs }: Machine, { config, project }: SetupOptions): CallerName[] {
  const named = namesOf(CALLERS).filter((caller) => (caller === 'codex' ? config : project));
  if (named.length > 0) return named;
  return namesOf(CALLERS).filter((caller) => programs[caller] || existsSync(placesOf(caller, env).config.path));
}

export function serverSetting(caller: CallerName, { config }: Places, id: string, value?: unknown): Setting {
  const { path, format, table } = config;
  return { kind: 'server', label: `the server ${id} in ${CALLERS[caller]}`, path, format, key: [table, id], value };
}

export function callerSettings(machine: Machine, choices: Choices): Setting[] {
  const { callers, servers } = choices;
  return callers.flatMap((caller) => {
    const places = placesOf(caller, machine.env, choices);
    const withDsh = servers.includes('dsh');
    return [
      ...(withDsh ? SUPERSEDED : []).map((id) => serverSetting(caller, places, id)),
      ...servers.map((server) => {
        const setting = serverSetting(caller, places, serverId(server));
        const earlier = recordedSettings(machine.home).find((each) => isSameSetting(each, setting))?.value;
        return { ...setting, value: registration(caller, server, machine, choices, earlier as Entry | undefined) };
      }),
      ...(withDsh && choices.skill ? skillSettings(caller, places, choices.skillPath) : []),
      ...(choices.policy && servers.includes('agy') ? [policySetting(places)] : []),
    ];
  });
}

/** For a host whose timeout we cannot set, so the servers keep their short wait. */
export function jsonForOtherHosts(machine: Machine, options: SetupOptions): object {
  const servers = options.servers?.length ? options.servers : namesOf(SERVERS);
  const entries = servers.map((server) => [serverId(server), entryFor(server, machine, options)]);
  return { mcpServers: Object.fromEntries(entries) };
}

/** What was chosen for the `earlier` entry stays unless an option changes it, so that mending a path loses nothing. */
function registration(
  caller: CallerName,
  server: ServerName,
  machine: Machine,
  options: SetupOptions,
  earlier?: Entry,
): object {
  const earlierWait = Number(earlier?.env?.[configVariable('waitSec')] ?? WAIT_SEC);
  const waitSec =
    options.waitSec ?? (earlierWait === WAIT_SEC ? Math.max(WAIT_SEC, machine.config.waitSec) : earlierWait);
  const timeoutSec = Math.ceil(Math.max(SHORTEST_TIMEOUT_SEC, waitSec)) + MARGIN_SEC;
  const { env, ...launch } = entryFor(server, machine, { ...options, waitSec }, earlier);
  if (caller === 'claude') return { type: 'stdio', ...launch, env, timeout: timeoutSec * 1000 };
  return {
    ...launch,
    env_vars: variablesToPass(server, machine.config).filter((name) => env?.[name] === undefined),
    startup_timeout_sec: 30,
    tool_timeout_sec: timeoutSec,
    env,
    ...(server === 'dsh' && { tools: { [APPROVAL_TOOL]: { approval_mode: 'prompt' } } }),
  };
}

function skillSettings(caller: CallerName, { skill, skillsDir }: Places, skillPath: string | undefined): Setting[] {
  const dir = resolve(skillPath ?? join(skillsDir, skill.name));
  return Object.entries(skill.files).map(([file, value]) => {
    const label = `${file} of the skill ${skill.name} for ${CALLERS[caller]}`;
    return { kind: 'skill', label, path: join(dir, file), format: 'wholeFile', key: [], value };
  });
}

export function policySetting({ instructions: path }: Places): Setting {
  const value = `## Delegating to agy\n\n${policyText('mcp')}`;
  return { kind: 'policy', label: 'the agy policy block', path, format: 'markdownBlock', key: ['gangway'], value };
}
