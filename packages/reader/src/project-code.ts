/** Starting agy runs a project's hooks, plugins and MCP servers, and a hook can approve what a deny rule forbids. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findRoot } from '@dsh-gangway/checkpoint';
import { isInside } from '@dsh-gangway/store';
import { ifPresent } from '@dsh-gangway/system';
import { AGENT_NAME } from './launch.ts';

const CUSTOMISATION_DIRS = ['.agents', '.agent', '_agents', '_agent'];
const INERT_FILE = /\.md$|^(\.gitignore|\.gitkeep|\.gitattributes|\.DS_Store|\.skill-lock\.json|LICENSE)$/i;
const INERT_AGENT_FIELD =
  /^(name|description|tools|model|color|hidden|mainAgent|subagent|excludeDefaultComponents|inheritMcp|inheritCustomizations):(\s|$)/;
const MAX_AGENT_BYTES = 1024 * 1024;
/** Also ends a walk through a circle of links. */
const MAX_ENTRIES = 5000;

/** The first thing in the project's agy folders that is not known to be inert. agy keeps learning new ways to load code. */
export async function findProjectCode(dir: string): Promise<string | undefined> {
  const folders = foldersFrom(dir);
  // Most projects have none, and then their root need not be looked for.
  if (folders.length === 0) return undefined;
  const root = await findRoot(dir);
  return folders
    .filter((folder) => isInside(root, folder))
    .map(findCode)
    .find((path) => path !== undefined);
}

function foldersFrom(dir: string): string[] {
  const here = CUSTOMISATION_DIRS.map((name) => join(dir, name)).filter((path) => existsSync(path));
  return dirname(dir) === dir ? here : [...here, ...foldersFrom(dirname(dir))];
}

function findCode(folder: string): string | undefined {
  // `section` is the name of the entry of `folder` that the path lies in.
  const pending = [{ path: folder, name: '', section: '' }];
  for (const { path, name, section } of pending) {
    const stats = ifPresent(() => statSync(path));
    // A skill's scripts run only through commands, which a read-only run does not have.
    if (!stats || section === 'skills') continue;
    if (stats.isDirectory()) {
      const names = ifPresent(() => readdirSync(path));
      if (!names || pending.length + names.length > MAX_ENTRIES) return path;
      for (const entry of names)
        pending.push({ path: join(path, entry), name: entry, section: section || entry.toLowerCase() });
    } else if (!stats.isFile() || (section !== '' && !INERT_FILE.test(name)) || section === 'plugins') {
      return path;
    } else if (section === 'agents' && (stats.size > MAX_AGENT_BYTES || !isInertAgent(path))) {
      return path;
    }
  }
  return undefined;
}

/** Its front matter has only plainly written fields that start nothing, and it does not pose as our agent. */
function isInertAgent(path: string): boolean {
  const text = ifPresent(() => readFileSync(path, 'utf8').trimStart());
  if (text === undefined || (path + text).toLowerCase().includes(AGENT_NAME)) return false;
  // Where else agy might look for fields is not on record.
  if (!text.startsWith('---')) return !/\b(mcpServers|hooks)\W?:/.test(text);
  const [opening = '', ...lines] = text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  const end = lines.findIndex((line) => line.trimEnd() === '---');
  const [first = '', ...others] = lines.slice(0, end).filter((line) => !/^\s*(#|$)/.test(line));
  // Once the first field starts at the margin, an indented line or an item can only continue a field.
  const isInertLine = (line: string) => INERT_AGENT_FIELD.test(line) || /^( |- )/.test(line);
  return opening.trimEnd() === '---' && end >= 0 && INERT_AGENT_FIELD.test(first) && others.every(isInertLine);
}
