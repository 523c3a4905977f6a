import { isAbsolute } from 'node:path';
import { createDelegation, failedReply, parseArguments, Refusal } from '@dsh-gangway/delegation';
import {
  type Caller,
  LATEST_RUN,
  type Reply,
  renderResult,
  replyOf,
  type ToolName,
} from '@dsh-gangway/delegation/contract';
import type { Session, ToolCall } from '@dsh-gangway/mcp-kit';

export interface Handlers {
  call(call: ToolCall): Promise<Reply>;
  ready(session: Session): Promise<void>;
  close(): Promise<void>;
}

export function createHandlers(): Handlers {
  const delegation = createDelegation();
  const waitMs = async (waitSec: unknown) =>
    (typeof waitSec === 'number' ? waitSec : (await delegation.services.config()).waitSec) * 1000;

  async function answer(call: ToolCall): Promise<Reply> {
    const { args, signal } = call;
    const name = call.name as ToolName;
    const onStep = (step: string) => call.progress(step);
    if (name === 'agy_wait') {
      const { runId, waitSec } = parseArguments(name, args);
      return replyOf(await delegation.wait(runId, { waitMs: await waitMs(waitSec), signal, onStep }));
    }
    if (name === 'agy_cancel') {
      return { text: renderResult(await delegation.cancel(parseArguments(name, args).runId)), isError: false };
    }
    const anywhere = name === 'agy_quota' || (name === 'agy_status' && !args.cwd);
    const caller = anywhere ? { cwd: process.cwd() } : await callerOf(call, args);
    if (name !== 'agy_run' && name !== 'agy_continue')
      return delegation.query(name, args, { ...caller, onStep }, signal);

    const options = { waitMs: await waitMs(args.waitSec), onStep };
    signal.throwIfAborted();
    const run = delegation.start(name, args, caller);
    const cancel = () => run.cancel();
    signal.addEventListener('abort', cancel);
    const result = await delegation.wait(run.runId, options);
    // After `RUNNING` the run no longer belongs to this call.
    signal.removeEventListener('abort', cancel);
    return replyOf(result);
  }

  return {
    call: (call) => answer(call).catch(failedReply),
    async ready(session) {
      // The first call asks again, and is the one to say if the client still does not tell.
      const caller = await callerOf(session).catch(() => undefined);
      if (caller) await delegation.prewarm(caller, 'possible');
    },
    close: () => delegation.close(),
  };
}

/** Asks for the client's roots only if the call depends on them, and never guesses in their place. */
async function callerOf(session: Session, { cwd, runId }: ToolCall['args'] = {}): Promise<Caller> {
  if (typeof cwd === 'string' && isAbsolute(cwd)) return { cwd };
  if (runId !== undefined && runId !== LATEST_RUN) return { cwd: process.cwd() };
  const directory = await session.directory().catch(() => {
    throw new Refusal('BAD_ARGS', "The client did not tell its root directory; give the project's full path as cwd.");
  });
  return { cwd: directory ?? process.cwd() };
}
