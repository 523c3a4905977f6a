/** Where Codex and Claude Code keep what setup writes. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { userHome } from '@dsh-gangway/agy-runner';
import { SKILLS, type Skill } from '@dsh-gangway/orchestrator/setup';
import type { Machine } from './machine.ts';
import { CALLERS, type CallerName, namesOf, type SetupOptions } from './names.ts';
import type { Setting } from './setting.ts';

export interface Places {
  readonly config: Pick<Setting, 'path' | 'format'> & { readonly table: string };
  /** A file of instructions that the caller reads, and whose presence hides no other. */
  readonly instructions: string;
  /** One that makes the caller ignore `AGENTS.md` by merely being there. Setup uses it if the user does. */
  readonly overridingInstructions?: string;
  readonly skill: Skill;
  readonly skillsDir: string;
  readonly project?: string;
}

export function placesOf(caller: CallerName, env: NodeJS.ProcessEnv, options: Partial<SetupOptions> = {}): Places {
  const home = userHome(env);
  if (caller === 'codex') {
    const dir = resolve(env.CODEX_HOME || join(home, '.codex'));
    return {
      config: { path: resolve(options.config ?? join(dir, 'config.toml')), format: 'toml', table: 'mcp_servers' },
      instructions: join(dir, 'AGENTS.md'),
      overridingInstructions: join(dir, 'AGENTS.override.md'),
      skill: SKILLS.codex,
      skillsDir: join(home, SKILLS.codex.skillsDir),
    };
  }
  const skill = SKILLS.claudeCode;
  const configAt = (path: string) => ({ path, format: 'json', table: 'mcpServers' }) as const;
  if (options.project) {
    const project = resolve(options.project === true ? '.' : options.project);
    return {
      config: configAt(join(project, '.mcp.json')),
      instructions: join(project, '.claude', 'rules', 'gangway.md'),
      overridingInstructions: join(project, 'CLAUDE.md'),
      skill,
      skillsDir: join(project, skill.skillsDir),
      project,
    };
  }
  const dir = resolve(env.CLAUDE_CONFIG_DIR || join(home, '.claude'));
  return {
    config: configAt(resolve(env.CLAUDE_CONFIG_DIR || home, '.claude.json')),
    instructions: join(dir, 'CLAUDE.md'),
    skill,
    skillsDir: join(dir, 'skills'),
  };
}

/** Those whose file a flag names; else those whose program or configuration is there. */
export function likelyCallers({ env, programs }: Machine, { config, project }: SetupOptions): CallerName[] {
  const named = namesOf(CALLERS).filter((caller) => (caller === 'codex' ? config : project));
  if (named.length > 0) return named;
  return namesOf(CALLERS).filter((caller) => programs[caller] || existsSync(placesOf(caller, env).config.path));
}
