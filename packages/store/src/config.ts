import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Document } from 'yaml';
import { editYaml, type Yaml } from './config-edit.ts';
import { type Config, ConfigError, checkLayer, configVariable, DEFAULTS, KEYS, RULES } from './config-keys.ts';
import { expandHome, gangwayHome } from './paths.ts';
import { replaceFile } from './files.ts';
import { decodeText } from './text.ts';

export { DEFAULTS as DEFAULT_CONFIG };

/** Later sources win: config.yaml, the DSH row, variables. */
export interface ConfigSources {
  readonly env?: NodeJS.ProcessEnv;
  /** The `config` of a DSH row, without the keys that belong to the plugin itself. */
  readonly row?: object;
}

const VARIABLES = KEYS.map((key) => [key, configVariable(key)] as const);

let lastRead: { text: string; layer: Partial<Config> } = { text: '', layer: {} };

export const configPath = (home: string) => join(home, 'config.yaml');

/** Reads the configuration as it is now, so that an edit needs no restart. Throws ConfigError. */
export async function loadConfig(sources: ConfigSources = {}): Promise<Config> {
  const { env = process.env } = sources;
  const config = await loadConfigAsWritten(sources);
  return {
    ...config,
    ...(config.agyPath && { agyPath: expandHome(config.agyPath, env) }),
    trustedWorkspaces: config.trustedWorkspaces.map((path) => expandHome(path, env)),
  };
}

/** As `loadConfig`, but with each `~` still in its path. */
export async function loadConfigAsWritten({ env = process.env, row = {} }: ConfigSources = {}): Promise<Config> {
  return {
    ...DEFAULTS,
    ...(await fromFile(configPath(gangwayHome(env)))),
    ...checkLayer(row, () => "The config of Gangway's row in DSH"),
    ...fromVariables(env),
  };
}

/** Checks values that are yet to be saved, and drops the empty ones. Throws ConfigError. */
export function checkConfig(values: object): Partial<Config> {
  return checkLayer(values, () => 'The new configuration');
}

/**
 * Changes keys of config.yaml and keeps its other lines and its comments. `change` gets what the file holds now;
 * a key that it returns as undefined or null is left without a value.
 */
export async function saveConfig(
  home: string,
  change: (saved: Partial<Config>) => { readonly [K in keyof Config]?: unknown },
): Promise<void> {
  const yaml = await loadYaml();
  const path = configPath(home);
  const text = readText(path);
  const { document, layer } = parse(yaml, text, path);
  const changes = change(layer);
  const checked = checkConfig(changes);
  const edits = Object.entries(changes).flatMap(([key, value]): [string, unknown][] =>
    key in checked || document.has(key) ? [[key, value ?? null]] : [],
  );
  // The real path, so that a file linked from the user's dotfiles stays linked.
  replaceFile(existsSync(path) ? realpathSync(path) : path, editYaml(yaml, text, document, edits));
}

async function loadYaml(): Promise<Yaml> {
  return (await import('yaml')).default;
}

async function fromFile(path: string): Promise<Partial<Config>> {
  const text = readText(path);
  if (text !== lastRead.text) lastRead = { text, layer: parse(await loadYaml(), text, path).layer };
  return lastRead.layer;
}

function readText(path: string): string {
  try {
    // YAML allows a lone CR as a line end, but the parser would take the rest of the file for one comment.
    return decodeText(readFileSync(path), path).replace(/\r(?!\n)/g, '\n');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return '';
    const sentence = code ? `Cannot read ${path} (${code}); make it a readable file.` : message;
    throw new ConfigError(sentence, { reason: 'unreadable', path }, { cause });
  }
}

function parse(yaml: Yaml, text: string, path: string): { document: Document; layer: Partial<Config> } {
  const lineCounter = new yaml.LineCounter();
  const document: Document = yaml.parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset = 0) => ({ path, line: lineCounter.linePos(offset).line });
  function invalid(offset: number | undefined, why: string): ConfigError {
    const sentence = `${path}, line ${at(offset).line} is not valid (${why}); write each setting once, as "key: value".`;
    return new ConfigError(sentence, { reason: 'syntax', ...at(offset) });
  }

  const lookalike = /^[ \w-]*(:[\u00a0\u3000]|：|[\u00a0\u3000])/m.exec(text);
  if (lookalike) throw invalid(lookalike.index, 'it has a no-break or full-width space or colon');

  const [error] = document.errors;
  if (error) throw invalid(error.pos[0], error.message);
  const { contents } = document;
  if (contents === null || (yaml.isScalar(contents) && contents.value === null)) {
    document.commentBefore ??= contents?.comment ?? null;
    document.contents = null;
    return { document, layer: {} };
  }
  if (!yaml.isMap(contents)) throw invalid(contents.range?.[0], 'no key');
  yaml.visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) throw invalid(alias.range?.[0], 'a value that starts with * needs quotes');
    },
  });

  const keys = contents.items.map((item) => item.key).filter(yaml.isScalar);
  const where = (key: string) => at(keys.find((node) => String(node.value) === key)?.range?.[0]);
  return { document, layer: checkLayer(document.toJS(), where) };
}

function fromVariables(env: NodeJS.ProcessEnv): Partial<Config> {
  const entries = VARIABLES.flatMap(([key, name]) => {
    const text = env[name]?.trim();
    if (!text) return [];
    const value = RULES[key].fromVariable?.(text) ?? text;
    return [[key, Number.isNaN(value) ? text : value]];
  });
  return checkLayer(Object.fromEntries(entries), (key) => ({ variable: configVariable(key as keyof Config) }));
}
