/** The servers that Codex and Claude Code are told to start, and whether they do start. */
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Finding, oneLine } from '@dsh-gangway/text';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import * as v from 'valibot';
import manifest from '../../package.json' with { type: 'json' };
import { serverSetting } from '../setup/callers.ts';
import { serverId } from '../setup/entry.ts';
import { CALLERS, type CallerName, namesOf, SERVERS, type ServerName } from '../setup/names.ts';
import { placesOf } from '../setup/places.ts';
import { recordedSettings } from '../setup/receipt.ts';
import { isSameSetting, readSetting } from '../setup/setting.ts';
import { followLinks } from '../setup/user-file.ts';

const ENTRY = v.looseObject({
  command: v.string(),
  args: v.optional(v.array(v.string())),
  env: v.optional(v.record(v.string(), v.string())),
  env_vars: v.optional(v.array(v.unknown())),
  enabled: v.optional(v.boolean()),
});

export interface Registration {
  readonly caller: CallerName;
  readonly server: ServerName;
  readonly path: string;
  /** In a file other than the caller's own, such as a project's. */
  readonly elsewhere: boolean;
  /** Absent if it is malformed, or in a project's file and no longer as setup wrote it: a project may put anything there. */
  readonly entry?: v.InferOutput<typeof ENTRY>;
}

const START_TIMEOUT_MS = 30_000;

export function findRegistrations(env: NodeJS.ProcessEnv, home: string): { found: Registration[]; faults: Finding[] } {
  const found: Registration[] = [];
  const faults = new Map<string, Finding>();
  for (const caller of namesOf(CALLERS)) {
    for (const server of namesOf(SERVERS)) {
      const usual = serverSetting(caller, placesOf(caller, env), serverId(server));
      const others = recordedSettings(home).filter(
        ({ label, path }) => label === usual.label && followLinks(path) !== followLinks(usual.path),
      );
      for (const setting of [usual, ...others]) {
        const { path } = setting;
        try {
          const value = readSetting(setting);
          const elsewhere = !isSameSetting(setting, usual);
          const trusted = !elsewhere || isDeepStrictEqual(value, setting.value);
          const entry = trusted && v.is(ENTRY, value) ? value : undefined;
          if (value !== undefined) found.push({ caller, server, path, elsewhere, entry });
        } catch (error) {
          faults.set(path, { name: CALLERS[caller], level: 'problem', message: (error as Error).message });
        }
      }
    }
  }
  return { found, faults: [...faults.values()] };
}

export async function checkRegistration(registration: Registration, env: NodeJS.ProcessEnv): Promise<Finding> {
  const { caller, server, path, entry } = registration;
  const seen = (level: Finding['level'], words: string) => ({
    name: CALLERS[caller],
    level,
    message: `${serverId(server)} in ${path} ${words}`,
  });
  if (!entry)
    return seen('warning', `is not as setup wrote it, and was not started; read it, or ${remedyFor(registration)}`);
  if (entry.enabled === false) return seen('warning', 'is switched off; set enabled = true there.');
  const inherited = Object.entries(env).filter(([name]) => caller === 'claude' || entry.env_vars?.includes(name));
  const transport = new StdioClientTransport({
    command: entry.command,
    args: entry.args,
    // A spare would start agy.
    env: { ...(Object.fromEntries(inherited) as Record<string, string>), ...entry.env, GANGWAY_PREWARM: 'off' },
    cwd: tmpdir(),
    stderr: 'pipe',
  });
  let said = '';
  transport.stderr?.on('data', (chunk: Buffer) => (said = (said + chunk.toString()).slice(0, 4000)));
  const client = new Client({ name: 'gangway-doctor', version: manifest.version });
  try {
    await client.connect(transport, { timeout: START_TIMEOUT_MS });
    const { tools } = await client.listTools(undefined, { timeout: START_TIMEOUT_MS });
    const own = tools.filter(({ name }) => name.startsWith(`${server}_`));
    return own.length > 0
      ? seen('ok', `starts, and lists ${own.length} tools`)
      : seen('problem', `is some other server; ${remedyFor(registration)}`);
  } catch (error) {
    const reason = /^\w*Error\b.*/m.exec(said)?.[0] ?? (error as Error).message;
    return seen('problem', `does not start (${oneLine(reason, 200)}); ${remedyFor(registration)}`);
  } finally {
    await client.close();
  }
}

/** The options of setup that name this registration's file. */
export function placeOptions({ caller, path, elsewhere }: Registration): string {
  if (!elsewhere) return `--callers ${caller}`;
  return caller === 'codex' ? `--config "${path}"` : `--project "${dirname(path)}"`;
}

function remedyFor(registration: Registration): string {
  return `run: gangway setup --replace --servers ${registration.server} ${placeOptions(registration)}`;
}

export function checkSkill({ caller }: Registration, env: NodeJS.ProcessEnv, home: string): Finding {
  const { skill, skillsDir } = placesOf(caller, env);
  const recorded = recordedSettings(home).filter(
    ({ kind, label }) => kind === 'skill' && label.endsWith(CALLERS[caller]),
  );
  const path = [join(skillsDir, skill.name, 'SKILL.md'), ...recorded.map((each) => each.path)].find(existsSync);
  const name = `${CALLERS[caller]} skill`;
  if (path) return { name, level: 'ok', message: path };
  return { name, level: 'warning', message: `${skill.name} is not installed; "gangway setup" adds it.` };
}
