/** One request of DSH as the stream of chunks that it expects. It always ends with `finish`. */
import { Readable } from 'node:stream';
import type { Services } from '@dsh-gangway/agy-access';
import type { LlmRequest, StreamChunk } from '@dsh-gangway/dsh-compat';
import { showStep } from './activity.ts';
import { createChunkWriter } from './chunks.ts';
import { type Step, takeStep } from './conversation/step.ts';
import { failureOf, refusalOf, STOPPED, type StepFailure } from './failures.ts';
import { usageOf } from './usage.ts';

export interface Setting extends Pick<Step, 'ask' | 'gated'> {
  /** The real path of the session's directory, for the live status. */
  readonly project: string;
  /** Hears of a failure before DSH does. */
  readonly onFailure?: (cause: StepFailure['cause']) => void;
}

type Finish = Extract<StreamChunk, { type: 'finish' }>;

const NO_STOP_SEQUENCES = { code: 'UNSUPPORTED', message: 'agy has no stop sequences; send the request without them.' };

export async function* streamStep(
  services: Services,
  request: LlmRequest,
  setting: Setting,
): AsyncIterable<StreamChunk> {
  if (request.stop?.length) return yield failed(NO_STOP_SEQUENCES, setting);
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(request.signal ? [request.signal] : [])]);
  // A title runs unasked beside the first turn, and its ending must not colour that turn's light.
  const isShown = request.purpose !== 'session-title';
  const activity = isShown ? showStep(services.home, setting.project, () => stop.abort()) : undefined;
  const chunks = new Readable({ objectMode: true, read() {} });

  void answer({ ...setting, services, request, signal, activity }, (chunk) => chunks.push(chunk))
    .catch((error) => failed(signal.aborted ? STOPPED : refusalOf(error), setting))
    .then((finish) => {
      const { kind } = finish.reason;
      activity?.end(kind === 'aborted' ? 'CANCELLED' : kind === 'error' ? 'ERROR' : 'SUCCESS');
      chunks.push(finish);
      chunks.push(null);
    });
  try {
    yield* chunks;
  } finally {
    // DSH may stop reading before the end.
    stop.abort();
  }
}

async function answer(step: Omit<Step, 'show'> & Setting, emit: (chunk: StreamChunk) => void): Promise<Finish> {
  const writer = createChunkWriter(emit);
  const stepped = await takeStep({ ...step, show: (text) => writer.text(text) });
  const { outcomes, blocks, bookmark } = stepped;
  writer.blocks(blocks);
  // DSH would take a usage of nothing for an empty context.
  if (outcomes.some(({ usage }) => usage.totalTokens > 0)) emit({ type: 'usage', usage: usageOf(outcomes) });
  if (blocks.length === 0) return failed(step.signal.aborted ? STOPPED : failureOf(stepped), step);
  const kind = blocks.some(({ type }) => type === 'tool-call') ? 'tool-calls' : 'stop';
  return { type: 'finish', reason: { kind }, ...(bookmark && { replayState: { response: bookmark } }) };
}

function failed({ cause, ...failure }: StepFailure, { onFailure }: Setting): Finish {
  onFailure?.(cause);
  return { type: 'finish', reason: { kind: failure.code === STOPPED.code ? 'aborted' : 'error', failure } };
}
