/** The two things that we read from the user's own agy settings. Its credentials are never read. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { AgyUnavailableError } from './errors.ts';
import { userHome } from './locate.ts';

export interface AgySettings {
  readonly modelProvider?: string;
  readonly deny: readonly string[];
  /** The whole file, to notice any change. */
  readonly text: string;
}

const settingsFile = z.object({
  modelProvider: z.nullish(z.string()),
  permissions: z.nullish(z.object({ deny: z.nullish(z.array(z.string())) })),
});

export function agySettingsPath(env: NodeJS.ProcessEnv = process.env): string {
  return join(userHome(env), '.gemini', 'antigravity-cli', 'settings.json');
}

/** Throws AgyUnavailableError, since a run without the user's own deny rules would do what they forbade. */
export function readAgySettings(env: NodeJS.ProcessEnv = process.env): AgySettings {
  const path = agySettingsPath(env);
  if (!existsSync(path)) return { deny: [], text: '' };
  try {
    const text = new TextDecoder().decode(readFileSync(path)).trim();
    const { modelProvider, permissions } = settingsFile.parse(JSON.parse(text || '{}'));
    return { modelProvider: modelProvider ?? undefined, deny: permissions?.deny ?? [], text };
  } catch (cause) {
    const message = `Cannot read agy's settings in ${path}; correct that file, and save it as JSON in UTF-8.`;
    throw new AgyUnavailableError('AGY_SETTINGS_UNREADABLE', message, { cause });
  }
}
