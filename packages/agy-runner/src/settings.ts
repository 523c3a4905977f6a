/** What we read from the user's own agy settings. Its credentials are never read. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { AgyUnavailableError } from './errors.ts';
import { userHome } from './locate.ts';

export interface AgySettings {
  readonly modelProvider?: string;
  /** The default, as a slug or a label. */
  readonly model?: string;
  /** Runs go on past an empty quota, and are paid for with credits. */
  readonly usesCredits?: boolean;
  readonly disableSlashCommands?: boolean;
  readonly allow: readonly string[];
  readonly deny: readonly string[];
  /** The whole file, to notice any change. */
  readonly text: string;
}

const rules = z.nullish(z.array(z.string()));

const settingsFile = z.object({
  model: z.catch(z.optional(z.string()), undefined),
  useG1Credits: z.catch(z.optional(z.boolean()), undefined),
  disableSlashCommands: z.catch(z.optional(z.boolean()), undefined),
  modelProvider: z.nullish(z.string()),
  permissions: z.nullish(z.object({ allow: z.catch(rules, []), deny: rules })),
});

export function agySettingsPath(env: NodeJS.ProcessEnv = process.env): string {
  return join(userHome(env), '.gemini', 'antigravity-cli', 'settings.json');
}

/** Throws AgyUnavailableError, since a run without the user's own deny rules would do what they forbade. */
export function readAgySettings(env: NodeJS.ProcessEnv = process.env): AgySettings {
  const path = agySettingsPath(env);
  if (!existsSync(path)) return { allow: [], deny: [], text: '' };
  try {
    const text = new TextDecoder().decode(readFileSync(path)).trim();
    const { modelProvider, model, useG1Credits, disableSlashCommands, permissions } = settingsFile.parse(
      JSON.parse(text || '{}'),
    );
    return {
      modelProvider: modelProvider ?? undefined,
      model: model || undefined,
      usesCredits: useG1Credits,
      disableSlashCommands,
      allow: permissions?.allow ?? [],
      deny: permissions?.deny ?? [],
      text,
    };
  } catch (cause) {
    const message = `Cannot read agy's settings in ${path}; correct that file, and save it as JSON in UTF-8.`;
    throw new AgyUnavailableError('AGY_SETTINGS_UNREADABLE', message, { cause });
  }
}
