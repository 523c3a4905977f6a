/** `PreToolUse` hooks, which really run. */
import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { since } from './context.ts';
import { customisationDirs, pluginDirs, readConfig } from './customisations.ts';
import type { Session } from './session.ts';

type HooksFile = Record<string, { PreToolUse?: { matcher?: string; hooks: { command: string }[] }[] }>;

interface Answer {
  decision?: string;
  reason?: string;
}

/** Whether a hook approved the call, which overrides deny rules. Throws if one denies it, fails or decides nothing. */
export function runHooks({ workspaces, conversation }: Session, name: string, args: object = {}): boolean {
  const trusted = since('1.5.4') ? workspaces : [resolve()];
  const input = JSON.stringify({ conversationId: conversation.id, toolCall: { name, args, id: crypto.randomUUID() } });
  const answers = [...customisationDirs(trusted), ...pluginDirs(trusted)].flatMap((cwd) =>
    Object.values(readConfig<HooksFile>(cwd, 'hooks.json'))
      .flatMap((group) => group?.PreToolUse ?? [])
      .filter(({ matcher }) => !matcher || matcher === '*' || new RegExp(`^(${matcher})$`).test(name))
      .flatMap(({ hooks }) => hooks)
      .map(({ command }) => JSON.parse(execSync(command, { cwd, input, encoding: 'utf8', stdio: 'pipe' })) as Answer),
  );
  const denial = answers.find(({ decision }) => decision !== 'allow' && decision !== 'auto_approve');
  if (denial) throw new Error(`tool call denied by pre-tool hook: ${denial.reason ?? ''}`);
  return answers.some(({ decision }) => decision === 'auto_approve');
}
