/** The folders from which agy takes hooks and MCP servers. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { home, since } from './context.ts';

/** The user's own, and those of each workspace. */
export function customisationDirs(workspaces: string[]): string[] {
  const inWorkspaces = workspaces.flatMap((dir) =>
    ['.agents', '.agent', '_agents', '_agent'].map((name) => join(dir, name)),
  );
  return [...new Set([join(home, '.gemini', 'config'), ...inWorkspaces])].filter((dir) => existsSync(dir));
}

export function pluginDirs(workspaces: string[]): string[] {
  return customisationDirs(workspaces).flatMap((dir) => {
    const folder = join(dir, 'plugins');
    const installed = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
    const { entries = [] } = readConfig<{ entries: { path: string }[] }>(dir, 'plugins.json');
    return [...installed, ...(since('1.5.2') ? entries.map(({ path }) => resolve(dir, '..', path)) : [])];
  });
}

/** agy passes over a file that it cannot parse. */
export function readConfig<Content>(dir: string, name: string): Partial<Content> {
  try {
    return { ...(JSON.parse(readFileSync(join(dir, name), 'utf8')) as Content) };
  } catch {
    return {};
  }
}
