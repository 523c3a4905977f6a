import { HostError } from './errors.ts';

/** Ties a feed's streams together: when one fails or ends, all of them end. */
export function feedLifetime() {
  const controller = new AbortController();
  let end: (cause?: Error) => void = () => {};
  const closed = new Promise<Error | undefined>((resolve) => {
    end = (cause) => {
      resolve(cause);
      controller.abort();
    };
  });

  /** Hands over each frame until the stream ends, which ends the feed unless `signal` asked for it. */
  function drain(frames: AsyncIterable<unknown>, onFrame: (frame: unknown) => void, signal = controller.signal): void {
    const read = async () => {
      for await (const frame of frames) if (!signal.aborted) onFrame(frame);
      throw new HostError('no-reply', 'DSH closed its event stream.');
    };
    read().catch((cause: unknown) => {
      if (!signal.aborted) end(cause instanceof Error ? cause : new Error(String(cause)));
    });
  }

  /** Runs the feed's opening steps, and leaves nothing open if they fail. */
  async function opening<T>(steps: () => Promise<T>): Promise<T> {
    try {
      return await steps();
    } catch (error) {
      end();
      throw error;
    }
  }

  return { signal: controller.signal, closed, close: () => end(), drain, opening };
}
