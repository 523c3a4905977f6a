import { isAbsolute } from 'node:path';
import { createDelegation } from '@dsh-gangway/delegation';
import {
  type Caller,
  callTool,
  failedReply,
  isRunTool,
  LATEST_RUN,
  type Reply,
  type RunToolName,
  readArgument,
  refusal,
  replyOf,
  type ToolName,
} from '@dsh-gangway/delegation/contract';
import type { Session, ToolCall } from '@dsh-gangway/mcp-kit';
import { DEFAULT_CONFIG, loadConfig } from '@dsh-gangway/store/config';

export interface Handlers {
  call(call: ToolCall): Promise<Reply>;
  ready(session: Session): Promise<void>;
  close(): Promise<void>;
}

export function createHandlers(): Handlers {
  const backend = createDelegation();

  async function answer(call: ToolCall): Promise<Reply> {
    const name = call.name as ToolName;
    const caller: Caller = {
      cwd: await directoryFor(call),
      permission: () => ({ edits: 'always', sandbox: call.sandbox }),
      onStep: (step) => call.progress(step),
    };
    return isRunTool(name) ? run(name, call, caller) : callTool(backend, name, call.args, caller, call.signal);
  }

  async function run(tool: RunToolName, { args, signal }: ToolCall, caller: Caller): Promise<Reply> {
    // The run itself reports a configuration that cannot be read.
    const waitSec = readArgument(args, 'waitSec') ?? (await loadConfig().catch(() => DEFAULT_CONFIG)).waitSec;
    signal.throwIfAborted();
    const handle = backend.start(tool, args, caller);
    const leave = () => handle.leave('caller');
    signal.addEventListener('abort', leave);
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise<undefined>((resolve) => {
      timer = setTimeout(resolve, waitSec * 1000, undefined);
    });
    // A refusal leaves no record, so it must reach the caller before any `RUNNING` does.
    const { runId } = await handle.admitted;
    const result = await Promise.race([handle.finished, timeUp]);
    clearTimeout(timer);
    // After `RUNNING` the run no longer belongs to this call.
    signal.removeEventListener('abort', leave);
    return replyOf(result ?? (await backend.query('wait', { runId, waitSec: 0 }, caller)));
  }

  return {
    call: (call) => answer(call).catch(failedReply),
    async ready(session) {
      // The first call asks again, and is the one to say if the client still does not tell.
      const cwd = await clientDirectory(session).catch(() => undefined);
      if (cwd) await backend.prewarm({ cwd }, 'possible');
    },
    close: () => backend.close(),
  };
}

/** Asks for the client's roots only if the call depends on them, and never guesses in their place. */
async function directoryFor(call: ToolCall): Promise<string> {
  const { name, args } = call;
  const cwd = readArgument(args, 'cwd');
  if (cwd && isAbsolute(cwd)) return cwd;
  const isOfOneRun = !isRunTool(name) && args.runId !== undefined && args.runId !== LATEST_RUN;
  if (name === 'agy_quota' || (isOfOneRun && !cwd)) return process.cwd();
  // The status names the directory whose runs it lists.
  return name === 'agy_status' && !cwd ? clientDirectory(call).catch(() => process.cwd()) : clientDirectory(call);
}

async function clientDirectory(session: Session): Promise<string> {
  const directory = await session.directory().catch(() => {
    throw refusal('no-root');
  });
  return directory ?? process.cwd();
}
