/** One request of DSH as the stream of chunks that it expects. It always ends with `finish`. */
import { Readable } from 'node:stream';
import type { LlmRequest, StreamChunk } from '@dsh-gangway/dsh-compat';
import { createMasker, maskData } from '@dsh-gangway/secrets';
import { showStep } from './activity.ts';
import { createAnswerWriter } from './chunks.ts';
import type { StepContext } from './conversation/context.ts';
import { takeStep } from './conversation/step.ts';
import { messageForChat, refusalOf, STOPPED, type StepFailure } from './failures.ts';
import { usageOf } from './usage.ts';

export interface StreamOptions extends Pick<StepContext, 'services' | 'turn' | 'ask' | 'language'> {
  /** The real path of the session's directory, for the live status. */
  readonly project: string;
}

type Finish = Extract<StreamChunk, { type: 'finish' }>;

const NO_STOP_SEQUENCES: StepFailure = {
  code: 'UNSUPPORTED',
  cause: { kind: 'invalid-request', message: 'agy has no stop sequences; send the request without them.' },
};

export async function* streamStep(request: LlmRequest, options: StreamOptions): AsyncIterable<StreamChunk> {
  const { services, turn, project } = options;
  turn.failure = undefined;
  if (request.stop?.length) return yield fail(options, NO_STOP_SEQUENCES);
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(request.signal ? [request.signal] : [])]);
  // A title runs unasked beside the first turn, and its ending must not colour that turn's light.
  const isShown = request.purpose !== 'session-title';
  const activity = isShown ? showStep(services.home, project, () => stop.abort()) : undefined;
  const chunks = new Readable({ objectMode: true, read() {} });
  const emit = (chunk: StreamChunk) => void chunks.push(chunk);

  void answer({ ...options, request, signal, activity, writer: createAnswerWriter(emit) }, emit)
    .catch((error) => fail(options, signal.aborted ? STOPPED : refusalOf(error)))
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

async function answer(step: StepContext, emit: (chunk: StreamChunk) => void): Promise<Finish> {
  const { outcomes, answer, failure, resumePoint } = await takeStep(step);
  if (failure) step.writer.complete();
  // DSH would take a usage of nothing for an empty context.
  if (outcomes.some(({ usage }) => usage.totalTokens > 0)) emit({ type: 'usage', usage: usageOf(outcomes) });
  if (failure) return fail(step, step.signal.aborted ? STOPPED : failure);
  const kind = answer?.calls.length ? 'tool-calls' : 'stop';
  return { type: 'finish', reason: { kind }, ...(resumePoint && { replayState: { response: resumePoint } }) };
}

/** agy's error can quote its own key, in an address for instance, and DSH keeps the message in its log. */
function fail({ services, turn }: Pick<StepContext, 'services' | 'turn'>, failure: StepFailure): Finish {
  turn.failure = maskData(failure, createMasker(services.env));
  const { code, cause } = turn.failure;
  const kind = code === STOPPED.code ? 'aborted' : 'error';
  return { type: 'finish', reason: { kind, failure: { code, message: messageForChat(cause) } } };
}
