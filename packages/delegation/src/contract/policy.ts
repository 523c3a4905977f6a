import type { Form } from './tools.ts';

const ADVICE = [
  'Do quick look-ups and the final verification yourself. Give agy implementation and debugging with agy_run, and wide investigation or a review with agy_ask.',
  'Keep one conversation for each topic, and follow up with agy_continue. With interrupt it corrects a run under way.',
  'Open a conversation with a few lines of context. Name files instead of pasting them: agy reads them itself.',
  'With an editing task, pass check: a command, such as the tests, that proves the work.',
  'Leave a working tree alone while a run edits it in place. Review with agy_changes, and revert with agy_undo.',
  'For several independent edits make one agy_parallel call. Pass isolate if you or the user go on editing meanwhile, and hold if the work should be reviewed before agy_apply.',
  'Pass detach for a job that should outlive this session.',
  'Tell the user when agy did the work.',
  'Prefer Gemini models, and name no model when the task involves images.',
  'Do not call agy_quota before each run: a spent quota is reported by itself.',
  'When a result ends with "Next:", do that. Never retry or poll in a loop.',
];

const WAITING: Record<Form, string> = {
  dsh: 'A background run is a job that wakes you when it ends. Then read its result with job_output.',
  mcp: 'When a run answers RUNNING, call agy_wait for its result, or agy_cancel to stop it.',
};

/** Constant, since DSH expands double braces in a prompt section and caches the prompt. */
export function policyText(form: Form): string {
  const opening =
    "You can delegate to agy, Google's Antigravity coding agent, with the agy_* tools. Prefer it for substantial work.";
  return [opening, ...[...ADVICE, WAITING[form]].map((line) => `- ${line}`)].join('\n');
}
