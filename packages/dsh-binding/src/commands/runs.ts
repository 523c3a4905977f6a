/** The commands that list and show runs. */
import { answerOf, LATEST_RUN, type RunRow } from '@dsh-gangway/delegation/contract';
import { keepEnds, oneLine, parsePastTime } from '@dsh-gangway/text';
import { wordFailure } from '../words/failures.ts';
import { wordStatus } from '../words/outcomes.ts';
import type { Reader } from '../words/reader.ts';
import { type Command, facts, type Line, listOf } from './command.ts';
import { fileList } from './files.ts';

export const TITLE_LENGTH = 60;
const TEXT_BYTES = 20_000;

function runLine(reader: Reader, run: RunRow, here: string): string {
  const { say, time, files } = reader;
  const { heldFiles, undoneFiles } = run;
  return facts(
    run.runId,
    run.agent === 'dsh' && 'DSH',
    time(run.startedAt),
    wordStatus(reader, run.status),
    run.files > 0 && files(run.files),
    heldFiles > 0 && say(`${heldFiles} held`, `${heldFiles} 个待应用`),
    undoneFiles > 0 && say(`${undoneFiles} undone`, `${undoneFiles} 个已撤销`),
    run.fate === 'dropped' && say('dropped', '已丢弃'),
    oneLine(run.title, TITLE_LENGTH),
    run.cwd !== here && run.cwd,
  );
}

export function runList(reader: Reader, found: readonly RunRow[], here: string): Line[] {
  const lines = found.flatMap((run) => [
    runLine(reader, run, here),
    ...(run.parts ?? []).map((part) => `  ${runLine(reader, part, run.cwd)}`),
  ]);
  const hint = reader.say(
    '/agy apply <run> takes held work in, and /agy drop <run> gives it up.',
    '待应用的改动可用 /agy apply <运行> 应用，或用 /agy drop <运行> 丢弃。',
  );
  return [...listOf(reader, lines), found.some(({ heldFiles }) => heldFiles > 0) && hint];
}

export const runs: Command = {
  usage: '[--all] [--since 12h] [--limit 20]',
  maxWords: 0,
  async answer(request) {
    const { say, query, options, cwd } = request;
    const since = options.since && parsePastTime(options.since);
    const limit = Number(options.limit ?? (since ? Number.MAX_SAFE_INTEGER : 20));
    if ((options.since && !since) || !Number.isInteger(limit) || limit < 1) return undefined;
    const found = await query('runs', { cwd: 'all' in options ? undefined : cwd, since, limit });
    if (found.length === 0) return { lines: [say('No such run is kept.', '没有符合条件的运行记录。')] };
    const tokens = found.reduce((sum, run) => sum + run.totalTokens, 0).toLocaleString('en');
    const verdict = say(
      `${found.length === 1 ? '1 run' : `${found.length} runs`}, with ${tokens} tokens.`,
      `${found.length} 次运行，共 ${tokens} token。`,
    );
    return { lines: [verdict, ...runList(request, found, cwd)] };
  },
};

export const show: Command = {
  usage: '[run]',
  maxWords: 1,
  async answer(request) {
    const { say, time, query, words } = request;
    const run = await query('show', { runId: words[0] ?? LATEST_RUN });
    const { failure, check, parts = [], held } = run;
    const section = (name: string, text: string) => text.trim() && `\n${name}\n${keepEnds(text.trim(), TEXT_BYTES)}`;
    const checked = check?.passed
      ? say('The check passed:', '检查通过：')
      : say('The check did not pass:', '检查未通过：');
    return {
      lines: [
        facts(wordStatus(request, run.status), oneLine(run.title, TITLE_LENGTH)),
        facts(
          run.runId,
          run.agent === 'dsh' && 'DSH',
          time(run.startedAt),
          `${run.durationSeconds} s`,
          run.model,
          `${run.totalTokens.toLocaleString('en')} ${say('tokens', 'token')}`,
        ),
        failure && wordFailure(request, failure),
        ...run.warnings,
        ...listOf(
          request,
          parts.map((part, index) => facts(`${index + 1}. ${part.runId}`, wordStatus(request, part.status))),
        ),
        ...fileList(request, run.cwd, run.changes),
        held !== undefined && say(`Held: ${request.files(held)}.`, `${request.files(held)}待应用。`),
        section(say('The task:', '任务：'), run.prompt),
        section(say('The answer:', '回答：'), answerOf(run)),
        check && section(checked, `$ ${check.command}\n${check.output}`),
      ],
    };
  },
};
