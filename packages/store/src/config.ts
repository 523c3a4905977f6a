import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Document } from 'yaml';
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

type Yaml = typeof import('yaml');

const VARIABLES = KEYS.map((key) => [key, configVariable(key)] as const);

let lastRead: { text: string; layer: Partial<Config> } = { text: '', layer: {} };

export const configPath = (home: string) => join(home, 'config.yaml');

/** Reads the configuration as it is now, so that an edit needs no restart. Throws ConfigError. */
export async function loadConfig({ env = process.env, row = {} }: ConfigSources = {}): Promise<Config> {
  const config = {
    ...DEFAULTS,
    ...(await fromFile(configPath(gangwayHome(env)))),
    ...checkLayer(row, () => "The config of Gangway's row in DSH"),
    ...fromVariables(env),
  };
  return {
    ...config,
    ...(config.agyPath && { agyPath: expandHome(config.agyPath, env) }),
    trustedWorkspaces: config.trustedWorkspaces.map((path) => expandHome(path, env)),
  };
}

/**
 * Changes keys of config.yaml and keeps its comments. `change` gets what the file holds now;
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
  const kept = checkLayer(changes, () => 'The new configuration');
  for (const [key, value] of Object.entries(changes)) {
    if (key in kept || document.has(key)) setInPlace(yaml, document, key, value ?? null);
  }
  if (yaml.isMap(document.contents)) document.contents.flow = false;
  const written = document.contents ? document.toString({ lineWidth: 0, nullStr: '' }) : text;
  // The real path, so that a file linked from the user's dotfiles stays linked.
  replaceFile(
    existsSync(path) ? realpathSync(path) : path,
    text.includes('\r\n') ? written.replace(/\r?\n/g, '\r\n') : written,
  );
}

/** Comments hang on nodes, so every node that can stay does. */
function setInPlace(yaml: Yaml, document: Document, key: string, value: unknown): void {
  const node = document.get(key, true);
  if (!yaml.isSeq(node)) return document.set(key, value);
  const wanted: unknown[] = Array.isArray(value) ? value : [];
  node.items = wanted.map((item) => node.items.find((old) => yaml.isScalar(old) && old.value === item) ?? item);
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
    throw new ConfigError(code ? `Cannot read ${path} (${code}); make it a readable file.` : message, { cause });
  }
}

function parse(yaml: Yaml, text: string, path: string): { document: Document; layer: Partial<Config> } {
  const lineCounter = new yaml.LineCounter();
  const document: Document = yaml.parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset = 0) => `${path}, line ${lineCounter.linePos(offset).line}`;
  const invalid = (offset: number | undefined, reason: string) =>
    new ConfigError(`${at(offset)} is not valid (${reason}); write each setting once, as "key: value".`);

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
  return checkLayer(Object.fromEntries(entries), (key) => configVariable(key as keyof Config));
}
