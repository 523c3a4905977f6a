/** The commands that show, take back or take in what a run changed. */
import { type ApplyResult, isRunId, LATEST_RUN } from '@dsh-gangway/delegation/contract';
import { lastBytes } from '@dsh-gangway/text';
import { wordApply, wordConflict, wordUndo } from '../words/outcomes.ts';
import { readablePatch, wordEncoding } from '../words/patch.ts';
import { type Answer, type Command, listOf, type Request } from './command.ts';
import { fileList, shownPath, targetOf } from './files.ts';

/** A reply stays in the session's log. */
const DIFF_BYTES = 50_000;
const CHECK_BYTES = 2000;

export const diff: Command = {
  usage: '[run] [path]',
  maxWords: 2,
  async answer(request) {
    const { say, files, query } = request;
    const { paths = [], runId: meant } = targetOf(request);
    if (paths.length > 1) return undefined;
    const found = await query('diff', { runId: meant, path: paths[0], maxBytes: DIFF_BYTES });
    const { runId, cwd, changes, isLive } = found;
    const { text, guessed } = readablePatch(found);
    const changed = files(changes.length);
    const verdict = isLive
      ? say(
          `Run ${runId} is under way, with changes to ${changed} so far.`,
          `运行 ${runId} 仍在进行，目前改动了 ${changed}。`,
        )
      : say(`Run ${runId} has changes to ${changed}.`, `运行 ${runId} 改动了 ${changed}。`);
    const listed = isLive ? changes.map((change) => ({ ...change, by: '' })) : changes;
    return {
      lines: [
        verdict,
        ...fileList(request, cwd, listed),
        guessed && wordEncoding(request, guessed),
        text && `\n${text.trimEnd()}`,
      ],
    };
  },
};

export const undo: Command = {
  usage: '[run] [paths] [--to run] [--all] [--redo]',
  maxWords: Infinity,
  answer: (request) => undoOrRedo(request, 'redo' in request.options),
};

export const redo: Command = {
  usage: '[run] [paths] [--to run]',
  maxWords: Infinity,
  answer: (request) => undoOrRedo(request, true),
};

async function undoOrRedo(request: Request, isRedo: boolean): Promise<Answer | undefined> {
  const { say, query, options } = request;
  const { runId: named, paths } = targetOf(request);
  const { to } = options;
  if (to && (named !== LATEST_RUN || !isRunId(to))) return undefined;
  const choice = { paths, all: 'all' in options, redo: isRedo, since: to !== undefined };
  const result = await query('undo', { runId: to ?? named, ...choice });
  const { status, runId, cwd, files, left, previous } = result;
  const run = to ? `--to ${runId}` : runId;
  return {
    isError: !result.ok,
    lines: [
      wordUndo(request, result, files.length),
      ...fileList(request, cwd, files, status === 'UNDONE'),
      ...result.warnings,
      status === 'UNDONE' && say(`/agy redo ${run} brings them back.`, `可用 /agy redo ${run} 找回。`),
      status === 'NEEDS_CONFIRMATION' &&
        say(
          `/agy undo ${run} --all undoes them all; or name the paths to undo.`,
          `可用 /agy undo ${run} --all 全部撤销，或指定要撤销的路径。`,
        ),
      status === 'CONFLICT' &&
        say('Name the other paths, or edit these by hand.', '请指定其他路径，或手动编辑这些文件。'),
      previous &&
        say(`/agy undo ${previous} undoes the run before it.`, `可用 /agy undo ${previous} 撤销再上一次运行。`),
      left.length > 0 &&
        say(
          `These ignored files are left as they are; /agy undo ${runId} <path> puts one back:`,
          `以下被 Git 忽略的文件保持原样，可用 /agy undo ${runId} <路径> 恢复：`,
        ),
      ...listOf(
        request,
        left.map((path) => shownPath(request, cwd, path)),
      ),
    ],
  };
}

export const apply: Command = {
  usage: '[run] [paths]',
  maxWords: Infinity,
  answer: async (request) => heldAnswer(request, await request.query('apply', targetOf(request))),
};

export const drop: Command = {
  usage: '[run]',
  maxWords: 1,
  async answer(request) {
    const { runId, paths } = targetOf(request);
    return paths ? undefined : heldAnswer(request, await request.query('drop', { runId }));
  },
};

function heldAnswer(request: Request, result: ApplyResult): Answer {
  const { say, files } = request;
  const { ok, status, runId, cwd, held, check } = result;
  return {
    isError: !ok,
    lines: [
      wordApply(request, result, result.files.length),
      ...fileList(request, cwd, result.files),
      ...result.warnings,
      check?.passed && say(`The check passed: ${check.command}`, `检查通过：${check.command}`),
      check?.stopped && say(`The check did not finish: ${check.command}`, `检查未能完成：${check.command}`),
      status === 'CHECK_FAILED' && `$ ${check?.command}\n${lastBytes(check?.output.trimEnd() ?? '', CHECK_BYTES)}`,
      status === 'APPLIED' && held > 0 && say(`Still held: ${files(held)}.`, `仍有 ${files(held)}待应用。`),
      (status === 'APPLIED' || status === 'CHECK_FAILED') &&
        say(`/agy undo ${runId} takes it back.`, `可用 /agy undo ${runId} 撤销。`),
      result.conflict && wordConflict(request, result.conflict),
    ],
  };
}
