import { resolve } from 'node:path';
import { isPrivatePath } from '@dsh-gangway/agy-runner';
import { isInside, realPathOf } from '@dsh-gangway/store';
import { type AgyEvent, readPath } from '@dsh-gangway/stream-json';

/** Where agy keeps long tool output and the schemas of MCP tools, for the model to read. */
const AGYS_OWN = /[\\/]\.gemini[\\/]antigravity-cli[\\/](brain|mcp)[\\/]/;

/** The real path that this event shows agy to have read outside its directories. No rule of agy's can prevent that. */
export function readOutside(event: AgyEvent, dirs: readonly string[]): string | undefined {
  const named = event.type === 'step' && event.state === 'DONE' && !event.tool?.error ? readPath(event) : undefined;
  if (named === undefined) return undefined;
  const path = resolve(dirs[0] ?? '', named);
  const real = realPathOf(path);
  if (isPrivatePath(real) || AGYS_OWN.test(path)) return undefined;
  return dirs.some((dir) => isInside(dir, real)) ? undefined : real;
}
