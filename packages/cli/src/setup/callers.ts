/** The entries and skills that setup writes for Codex and for Claude Code. */
import { join, resolve } from 'node:path';
import { APPROVAL_TOOL } from '@dsh-gangway/orchestrator/setup';
import { configVariable } from '@dsh-gangway/store';
import { type Entry, entryFor, serverId, variablesToPass } from './entry.ts';
import type { Machine } from './machine.ts';
import {
  CALLERS,
  type CallerName,
  type Choices,
  LONGEST_WAIT_SEC,
  namesOf,
  SERVERS,
  type ServerName,
  type SetupOptions,
} from './names.ts';
import { type Places, placesOf } from './places.ts';
import { recordedSetting } from './receipt.ts';
import type { Setting } from './setting.ts';

type CallerEntry = Entry & { readonly default_tools_approval_mode?: string };

/** Each answer of RUNNING costs the caller a model turn, so most tasks should end within one call. */
const WAIT_SEC = 600;
/** A caller that gives up on a call cancels its run, so it must outlast any wait that its model may ask for. */
const TIMEOUT_SEC = LONGEST_WAIT_SEC + 120;
/** Another bridge's entries, whose tools have the names of ours. */
const SUPERSEDED = ['dsh_agentlink', 'dsh_collab'];

/** Without these, the model has to search for the tools, and Codex asks it every 10 s whether to go on waiting. */
export const DIRECT_TOOLS = {
  claude: { alwaysLoad: true },
  codex: { omit_tools_from: ['code_mode', 'deferred'], supports_parallel_tool_calls: true },
};

export function serverSetting(caller: CallerName, { config }: Places, id: string, value?: unknown): Setting {
  const { path, format, table } = config;
  return { kind: 'server', label: `the server ${id} in ${CALLERS[caller]}`, path, format, key: [table, id], value };
}

/**
 * Codex's first request goes out without a server that takes over a second to start. `required` in the entry would
 * cure that too, but Codex then refuses to start at all once Gangway has been moved or removed.
 */
export function startupGraceSetting({ config: { path } }: Places): Setting {
  const label = "a wait of up to 5 s for Codex's servers to start";
  return { kind: 'preference', label, path, format: 'tomlKey', key: ['mcp_optional_startup_grace_ms'], value: 5000 };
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
        const earlier = recordedSetting(machine.home, setting)?.value as CallerEntry | undefined;
        return { ...setting, value: callerEntry(caller, server, machine, choices, earlier) };
      }),
      ...(withDsh && choices.skill ? skillSettings(caller, places, choices.skillPath) : []),
    ];
  });
}

/** Whether an earlier setup has let Codex call the tools without asking. */
export function approvedEarlier({ env, home }: Machine, options: SetupOptions): boolean {
  return namesOf(SERVERS).some((server) => {
    const setting = serverSetting('codex', placesOf('codex', env, options), serverId(server));
    return approves(recordedSetting(home, setting)?.value as CallerEntry | undefined);
  });
}

const approves = (entry: CallerEntry | undefined) => entry?.default_tools_approval_mode === 'approve';

/** For a host whose timeout we cannot set, so the servers keep their short wait. */
export function jsonForOtherHosts(machine: Machine, options: SetupOptions): object {
  const servers = options.servers?.length ? options.servers : namesOf(SERVERS);
  const entries = servers.map((server) => [serverId(server), entryFor(server, machine, options)]);
  return { mcpServers: Object.fromEntries(entries) };
}

/** What was chosen for the `earlier` entry stays unless an option changes it, so that mending a path loses nothing. */
function callerEntry(
  caller: CallerName,
  server: ServerName,
  machine: Machine,
  options: SetupOptions,
  earlier?: CallerEntry,
): object {
  const earlierWait = Number(earlier?.env?.[configVariable('waitSec')] ?? WAIT_SEC);
  const waitSec =
    options.waitSec ?? (earlierWait === WAIT_SEC ? Math.max(WAIT_SEC, machine.config.waitSec) : earlierWait);
  const { env, ...launch } = entryFor(server, machine, { ...options, waitSec }, earlier);
  if (caller === 'claude')
    return { type: 'stdio', ...launch, env, timeout: TIMEOUT_SEC * 1000, ...DIRECT_TOOLS.claude };
  return {
    ...launch,
    env_vars: variablesToPass(server, machine.config).filter((name) => env?.[name] === undefined),
    startup_timeout_sec: 30,
    tool_timeout_sec: TIMEOUT_SEC,
    ...DIRECT_TOOLS.codex,
    ...((options.approveTools ?? approves(earlier)) && { default_tools_approval_mode: 'approve' }),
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
