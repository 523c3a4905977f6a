/** What `plan` needs beyond deny rules: a workspace that cannot lift them, and a way to search without commands. */
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Agy, CustomAgent, TurnOutcome } from '@dsh-gangway/agy-runner';
import { findRoot } from '@dsh-gangway/checkpoint';
import { isInside, readState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { relativePath } from '../history/changes.ts';
import { bestEffort } from '../services.ts';

const CUSTOMISATION_DIRS = ['.agents', '.agent', '_agents', '_agent'];
const RUNS_CODE = ['hooks.json', 'mcp_config.json', 'plugins'];
const AGENT_CODE = /\b(mcpServers|hooks)["']?\s*:/;
const MAX_AGENT_BYTES = 1024 * 1024;
const MAX_LISTED_FILES = 400;
const UNLISTED = new Set(['.git', 'node_modules', '.venv', '__pycache__']);

// Not guessable, so that no project can put an agent of its own under this name.
const READER_NAME = `gangway-reader-${randomBytes(4).toString('hex')}`;
const READER_PROMPT = `You are a careful software engineer with read-only access to the user's workspace.
Use your tools to list, search and read files, always by absolute path. You cannot edit files or run commands.
Answer from what you have read, and name the files and lines that you rely on. If a change is wanted, describe it.`;

const REFUSAL = stateKind(1, v.object({ stamp: v.string() }));

const refusalPath = (home: string) => join(home, 'cache', 'reader-refused.json');

/** A file with which a workspace makes agy run its code. A hook can also approve what a deny rule forbids. */
export async function findProjectCode(dir: string): Promise<string | undefined> {
  // Most projects have none, and then their root need not be looked for.
  const nearest = nearestCode(dir);
  return nearest && isInside(await findRoot(dir), nearest) ? nearest : undefined;
}

function nearestCode(dir: string): string | undefined {
  for (const base of CUSTOMISATION_DIRS.map((name) => join(dir, name)).filter((path) => existsSync(path))) {
    const found =
      RUNS_CODE.map((name) => join(base, name)).find((path) => existsSync(path)) ?? agentWithCode(join(base, 'agents'));
    if (found) return found;
  }
  return dirname(dir) === dir ? undefined : nearestCode(dirname(dir));
}

/** Anything that is not plainly a small text file counts: reading a pipe, say, would never end. */
function agentWithCode(dir: string): string | undefined {
  const stats = (path: string) => (existsSync(path) ? statSync(path) : undefined);
  const names = stats(dir)?.isDirectory() ? readdirSync(dir) : [];
  return names
    .map((name) => join(dir, name, name.endsWith('.md') ? '' : 'agent.md'))
    .find((path) => {
      const file = stats(path);
      return file && (!file.isFile() || file.size > MAX_AGENT_BYTES || AGENT_CODE.test(readFileSync(path, 'utf8')));
    });
}

/** agy's default agent searches only through commands. Undefined if this agy has refused ours before. */
export function readerAgent(
  home: string,
  agy: Agy,
  dirs: readonly string[],
  structured: boolean,
): CustomAgent | undefined {
  if (readState(REFUSAL, refusalPath(home))?.stamp === agy.stamp) return undefined;
  return {
    name: READER_NAME,
    systemPrompt: `${READER_PROMPT}\nThe workspace is ${dirs.map((dir) => JSON.stringify(dir)).join(' and ')}.`,
    tools: ['view_file', 'list_dir', 'grep_search', 'find_by_name', ...(structured ? ['finish'] : [])],
  };
}

/** Whether agy failed over the reader agent itself. If so, this agy is not offered it again. */
export function noteReaderRefusal(home: string, agy: Agy, outcome: TurnOutcome): boolean {
  const refused =
    !outcome.ok &&
    outcome.failure.kind === 'invalid-request' &&
    /gangway-reader|unknown (component|agent)/.test(outcome.failure.message);
  if (refused) bestEffort(() => writeState(REFUSAL, refusalPath(home), { stamp: agy.stamp }));
  return refused;
}

/** For an agy that can read the files that it is told of, but cannot find any. Shallow files come first. */
export async function withFileList(prompt: string, cwd: string, addDirs: readonly string[]): Promise<string> {
  const pending = [cwd, ...addDirs];
  const files: string[] = [];
  for (const dir of pending) {
    if (files.length > MAX_LISTED_FILES || pending.length > MAX_LISTED_FILES * 10) break;
    for (const entry of await readdir(dir, { withFileTypes: true }).catch(() => [])) {
      if (!UNLISTED.has(entry.name)) (entry.isDirectory() ? pending : files).push(join(dir, entry.name));
    }
  }
  const names = files.slice(0, MAX_LISTED_FILES).map((path) => JSON.stringify(relativePath(cwd, path)));
  const some = files.length > MAX_LISTED_FILES ? 'some of the' : 'the';
  return `You can read files but cannot search. These are ${some} files, from ${JSON.stringify(cwd)}:\n${names.join('\n')}\n\n${prompt}`;
}
