import { createDecoder, createTurn, recordEvent } from '../src/index.ts';

export const stepLine = (step_index, state, step_type, more = {}) =>
  JSON.stringify({
    event: 'step_update',
    step_update: { conversation_id: 'c1', step_index, state, step_type, ...more },
  });

export const resultLine = (more = {}) =>
  JSON.stringify({ event: 'result', result: { conversation_id: 'c1', status: 'SUCCESS', ...more } });

export function decode(chunks, options?) {
  const events = [];
  const decoder = createDecoder((event) => events.push(event), options);
  for (const chunk of chunks) decoder.write(Buffer.from(chunk));
  decoder.end();
  return events;
}

export function fold(events) {
  const turn = createTurn();
  for (const event of events) recordEvent(turn, event);
  return turn;
}
