import { createAbortController, startTimer } from './abort.ts';
import { isAttended } from './agent.ts';
import type { Agent, Dispose } from './context.ts';
import { languageOf } from './language.ts';
import { type Dsh, safely, service } from './plugin.ts';

export interface Dialog<Choice extends string> {
  readonly header?: string;
  readonly question: string;
  /** Markdown, in a part of the dialog that scrolls. */
  readonly detail?: string;
  readonly options: readonly { readonly choice: Choice; readonly label: string; readonly description?: string }[];
}

export interface AskOptions {
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
}

interface UserQuestions {
  ask(request: object): Promise<{ answers: readonly { selected: readonly string[] }[] }>;
}

const TEN_MINUTES_MS = 600_000;

/**
 * Resolves to the person's choice. It is undefined when there is nobody to ask, and when they dismiss, skip, type
 * something else or stay silent. A subagent never asks: in the background its question would wait unseen for ever.
 */
export async function askPerson<Choice extends string>(
  dsh: Dsh,
  agent: Agent | undefined,
  { options, header, question, detail }: Dialog<Choice>,
  { signal, timeoutMs = TEN_MINUTES_MS }: AskOptions = {},
): Promise<Choice | undefined> {
  const userQuestions = service<UserQuestions>(dsh, 'userQuestions');
  if (!userQuestions) dsh.features.missing('questions', 'This DSH has no "userQuestions" service.');
  if (!userQuestions || !isAttended(dsh, agent) || signal?.aborted) return undefined;

  const controller = createAbortController();
  const withdraw = () => controller.abort();
  const shown = options.map(({ label, description }) => ({ label, ...(description && { description }) }));
  const questions = [{ id: 'choice', question, ...(header && { header }), ...(detail && { detail }), options: shown }];
  let stopTimer: Dispose | undefined;
  try {
    signal?.addEventListener('abort', withdraw);
    stopTimer = startTimer(dsh, timeoutMs, withdraw);
    const { answers } = await userQuestions.ask({ agent, signal: controller.signal, questions });
    return options.find(({ label }) => label === answers[0]?.selected[0])?.choice;
  } catch {
    // DSH throws for a dismissal and for a withdrawal alike.
    return undefined;
  } finally {
    stopTimer?.();
    signal?.removeEventListener('abort', withdraw);
  }
}

/** Shows plain text in a dialog, with its first line as the title. Nothing waits for the person to close it. */
export function showText(dsh: Dsh, agent: Agent, header: string, text: string): void {
  const [question = '', ...rest] = text.split('\n');
  // Each line is indented into a code block, which no text can close.
  const detail = rest.map((line) => `    ${line.replaceAll('\r', '')}`).join('\n');
  const options = [{ choice: 'close', label: languageOf(dsh) === 'zh' ? '关闭' : 'Close' }];
  safely(dsh, 'questions', () => askPerson(dsh, agent, { header, question, detail, options }));
}
