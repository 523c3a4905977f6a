import { createDecoder, createTurn, recordEvent } from '@dsh-gangway/stream-json';
import { classify } from '../src/index.ts';

export const now = Date.parse('2027-01-01T00:00:00Z');

export const says = (text_delta, state = 'DONE') => ({ step_type: 'agent_response', state, text_delta });
export const uses = (tool_name, state = 'DONE', output?) => ({
  step_type: 'tool',
  state,
  tool_name,
  tool_info: { output },
});
export const failedCall = { step_type: 'error_message', state: 'DONE' };
export const finish = { step_type: 'finish', state: 'DONE' };
export const agyError = (fields) => `AGY_ERROR: ${JSON.stringify(fields)}\n`;

/** The turns in what agy printed. */
export function turnsOf(stdout) {
  const turns = [createTurn()];
  const decoder = createDecoder((event) => {
    if (turns.at(-1).result) turns.push(createTurn());
    recordEvent(turns.at(-1), event);
  });
  decoder.write(Buffer.from(stdout));
  decoder.end();
  return turns;
}

/** The verdict on an accepted prompt, these steps and this result, all in agy's own spelling. */
export function judge(steps, result, evidence = {}) {
  const response = steps.map((step) => step.text_delta ?? '').join('');
  const status = result?.error ? 'ERROR' : 'SUCCESS';
  const events = [
    ...[{ step_type: 'user_input', state: 'DONE' }, ...steps].map((step, step_index) => ({
      event: 'step_update',
      step_update: { conversation_id: 'c1', step_index, ...step },
    })),
    result && { event: 'result', result: { conversation_id: 'c1', status, response, ...result } },
  ];
  const [turn] = turnsOf(events.map((event) => JSON.stringify(event)).join('\n'));
  return classify({ turn, stderr: '', now, ...evidence });
}

export const outcome = (verdict) => (verdict.ok ? 'ok' : `${verdict.failure.kind} ${verdict.retry}`);
