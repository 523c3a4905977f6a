/** What the calls of DSH's own tools mean. */
import type { SessionEvent } from '../shapes.ts';
import { decodeEvent } from './decode.ts';

export interface ToolCall {
  readonly callId: string;
  readonly name: string;
  /** JSON as the model wrote it, which can be broken. */
  readonly args: string;
}

/** A call's arguments, or none if the model wrote no JSON object. */
export function argumentsOf({ args }: ToolCall): Record<string, unknown> {
  try {
    return { ...JSON.parse(args) };
  } catch {
    return {};
  }
}

export interface PatchedFile {
  readonly action: 'add' | 'update' | 'delete';
  readonly path: string;
  readonly movedTo?: string;
  /** The file's part of the patch, without its headers. */
  readonly lines: string[];
}

/** The files that the `input` of `apply_patch` names, in order. */
export function patchedFiles(patch: string): PatchedFile[] {
  const files: PatchedFile[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const file = files.at(-1);
    // DSH lets a header be indented, except inside an update, where such a line is context.
    const header = file?.action === 'update' ? line.trimEnd() : line.trim();
    const [, verb, path = ''] = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)/.exec(header) ?? [];
    if (header === '*** End Patch') break;
    if (verb === 'Move to' && file) files.splice(-1, 1, { ...file, movedTo: path });
    else if (verb) files.push({ action: verb.split(' ')[0]?.toLowerCase() as PatchedFile['action'], path, lines: [] });
    else if (header !== '*** End of File') file?.lines.push(line);
  }
  return files;
}

const EDIT_TOOLS = new Map<string, (args: Record<string, unknown>) => unknown[]>([
  ['write', ({ file_path }) => [file_path]],
  ['edit', ({ file_path }) => [file_path]],
  ['str_replace_editor', ({ command, path }) => (command === 'view' ? [] : [path])],
  ['apply_patch', ({ input }) => patchedFiles(String(input)).flatMap(({ path, movedTo }) => [path, movedTo])],
]);

/** The paths that a call writes if it succeeds, as the model spelled them. None for a tool that is no edit tool. */
export function pathsEditedBy(call: ToolCall): string[] {
  const paths = EDIT_TOOLS.get(call.name)?.(argumentsOf(call)) ?? [];
  return paths.filter((path) => typeof path === 'string');
}

export interface Edit {
  /** Absolute, or relative to the session's directory. */
  readonly path: string;
  readonly beganAt: number;
  readonly endedAt: number;
}

/** The edits that succeeded in a stretch of one session's log, calls from inside `run_code` included. */
export function editsIn(events: readonly SessionEvent[]): Edit[] {
  const calls = new Map<string, ToolCall & { readonly time: number }>();
  return events.flatMap((event) => {
    const fact = decodeEvent(event);
    if (fact?.kind === 'call') calls.set(fact.callId, { ...fact, time: event.time });
    const call = fact?.kind === 'result' && !fact.isError && calls.get(fact.callId);
    return call ? pathsEditedBy(call).map((path) => ({ path, beganAt: call.time, endedAt: event.time })) : [];
  });
}
