/** Stands in for DeepSeek: hands each prompt to agy, and reports what came back. */
import { call, type Model } from '@dsh-gangway/dsh-testbed';
import { TEST_COMMAND } from './sample.ts';

/** A prompt that says "parallel" becomes one part for each file that it names. */
function delegate(prompt: string) {
  const files = /\bparallel\b/i.test(prompt) ? (prompt.match(/[\w-]+\.js\b/g) ?? []) : [];
  return files.length > 1
    ? call('agy_parallel', {
        prompts: files.map((file) => `Fix ${file}, so that its test passes.`),
        check: TEST_COMMAND,
      })
    : call('agy_run', { prompt, check: TEST_COMMAND });
}

export const delegatingModel: Model = ({ purpose, prompt, toolResults, messages }) => {
  if (purpose === 'title') return 'Gangway demo';
  if (purpose !== 'turn') return undefined;
  if (prompt) return delegate(prompt);

  const sinceLastAnswer = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  const endedJob = sinceLastAnswer.map(({ text }) => /^background job (\S+)/.exec(text)?.[1]).find(Boolean);
  if (endedJob) return call('job_output', { job_id: endedJob });

  const result = toolResults.join('\n');
  if (result.startsWith('status=RUNNING')) return '(Scripted model) agy is working on it. I will report when it ends.';
  return `(Scripted model) I gave the task to agy, with \`${TEST_COMMAND}\` as its check:\n\n\`\`\`text\n${result}\n\`\`\``;
};
