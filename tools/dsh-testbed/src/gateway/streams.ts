/** The gateway's streams, cut from the two that the real DSH has. */
import { type LogEvent, recordOf, sessionAt, snapshot } from './records.ts';
import { exact, type Frame, request, type Upstream } from './upstream.ts';

export interface Stream {
  send(value: unknown): void;
  /** Hears the real DSH until the stream ends. */
  listen(listener: (frame: Frame) => void): void;
  readonly signal: AbortSignal;
}

export type Streams = Record<string, (args: unknown, stream: Stream) => Promise<void>>;

/** Every session's list also holds the jobs that no session owns. */
const UNOWNED_JOB = { id: 'index-1', kind: 'index', label: 'Indexing', status: 'running' };

export function gatewayStreams(upstream: Upstream): Streams {
  return {
    async 'session/follow'(args, stream) {
      const { address, maxMessages, assistantStream } = request(
        args,
        'address maxMessages? activate? assistantStream?',
      );
      const sessionId = sessionAt(upstream, address);
      let early: LogEvent[] | undefined = [];
      let cursor = -1;
      let attemptId = '';

      function sendTokens({ turn, step, chunk }: LogEvent['data']): void {
        const attempt = JSON.stringify([turn, step]);
        if (attempt !== attemptId)
          stream.send({ type: 'assistant-stream', frame: { type: 'start', attemptId: attempt, turn, step } });
        attemptId = attempt;
        stream.send({ type: 'assistant-stream', frame: { type: 'chunk', attemptId, chunk } });
      }
      function pass(event: LogEvent): void {
        if (early) return void early.push(event);
        if (event.seq <= cursor) return;
        if (assistantStream && event.type === 'assistant/chunk') sendTokens(event.data);
        stream.send(recordOf(event));
      }

      stream.listen(
        (frame) => frame.type === 'session/event' && frame.sessionId === sessionId && pass(frame.event as LogEvent),
      );
      const opening = await snapshot(upstream, sessionId, maxMessages);
      stream.send(opening);
      const held = early;
      [cursor, early] = [opening.cursor, undefined];
      held.forEach(pass);
    },

    async 'job/list'(args, stream) {
      const { sessionId } = request(args, 'sessionId');
      const own = () => upstream.jobs.get(sessionId as string)?.map((job) => ({ ...job, owner: sessionId })) ?? [];
      const send = () => stream.send({ type: 'rows', jobs: [UNOWNED_JOB, ...own()] });
      stream.listen((frame) => frame.type === 'session/jobs' && frame.sessionId === sessionId && send());
      send();
    },

    async 'workspace/follow'(args, stream) {
      exact(args, '');
      const send = async (type: string) => stream.send({ type, value: await upstream.call('workspace.list') });
      await send('baseline');
      stream.listen(({ type }) => {
        if (/^host\/(workspace|archived)-/.test(type)) send('replace').catch(() => {});
      });
    },
  };
}
