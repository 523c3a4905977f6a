/** A run's prompt and a long answer are files of their own, so that its record stays small. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeState, replaceFile } from '@dsh-gangway/store';
import { keepEnds } from '@dsh-gangway/text';
import { historyDir } from '../layout.ts';
import { ANSWER_BYTES, answerOf, type RunResult } from '../result.ts';
import { idOf, type Run } from '../run.ts';

const ENDINGS = ['prompt.txt', 'md', 'json'] as const;

const textPath = (home: string, runId: string, ending: (typeof ENDINGS)[number]) =>
  join(historyDir(home, 'texts'), `${runId}.${ending}`);

/** A prompt that the title holds whole needs no file. */
export function savePrompt(home: string, run: Run, prompt: string): void {
  if (prompt !== run.title) replaceFile(textPath(home, idOf(run), 'prompt.txt'), prompt);
}

/** For what the user has added while the run was under way. */
export function addToPrompt(home: string, run: Run, text: string): void {
  savePrompt(home, run, `${readPrompt(home, run)}\n\n${text}`);
}

export function readPrompt(home: string, run: Run): string {
  const path = textPath(home, idOf(run), 'prompt.txt');
  return existsSync(path) ? readFileSync(path, 'utf8') : run.title;
}

/** Gives the result as it is recorded: an answer that a model's text cannot hold has gone into `responseFile`. */
export function saveLongAnswer(home: string, result: RunResult): RunResult {
  const answer = answerOf(result);
  if (Buffer.byteLength(answer) <= ANSWER_BYTES) return result;
  const responseFile = textPath(home, result.runId, result.output === undefined ? 'md' : 'json');
  replaceFile(responseFile, answer);
  return { ...result, responseFile, response: keepEnds(answer, ANSWER_BYTES), output: undefined };
}

export function withWholeAnswer(result: RunResult): RunResult {
  const { responseFile } = result;
  if (responseFile === undefined || !existsSync(responseFile)) return result;
  const response = readFileSync(responseFile, 'utf8');
  return { ...result, response, ...(responseFile.endsWith('.json') && { output: JSON.parse(response) }) };
}

export function removeTexts(home: string, runId: string): void {
  for (const ending of ENDINGS) removeState(textPath(home, runId, ending));
}
