/** Runs tool calls: checks their input, lends them the connection, and words their failures. */
import type { ToolCall, ToolReply } from '@dsh-gangway/mcp-kit';
import { clipBytes, keyValueLine } from '@dsh-gangway/text';
import { loadConfig } from '@dsh-gangway/store';
import type * as z from 'zod/mini';
import type { Context } from './context.ts';
import { type Input, TOOLS, type ToolName } from './definitions.ts';
import { type Connection, openConnection } from './host/connection.ts';
import { readSettings, type ConnectionSettings } from './host/settings.ts';
import { asRefusal, Refusal } from './refusal.ts';
import { RESULT_BYTES } from './task/render.ts';
import { cancel } from './tools/cancel.ts';
import { delegate } from './tools/delegate.ts';
import { followup } from './tools/followup.ts';
import { hostStatus } from './tools/host-status.ts';
import { answerQuestion, resolveApproval } from './tools/requests.ts';
import { attachSession, findSessions } from './tools/sessions.ts';
import { tail } from './tools/tail.ts';
import { list, release, status } from './tools/tasks.ts';
import { wait } from './tools/wait.ts';

/** The legacy stream carries every session's tokens, so a server that nobody uses lets go of it. */
const IDLE_CLOSE_MS = 300_000;

const HANDLERS: { [Name in ToolName]: (context: Context, input: Input<Name>) => Promise<string> } = {
  dsh_delegate: delegate,
  dsh_followup: followup,
  dsh_wait: wait,
  dsh_status: status,
  dsh_tail: tail,
  dsh_cancel: cancel,
  dsh_answer_question: answerQuestion,
  dsh_resolve_approval: resolveApproval,
  dsh_list: list,
  dsh_release_workspace: release,
  dsh_find_sessions: findSessions,
  dsh_attach_session: attachSession,
  dsh_host_status: hostStatus,
};

export interface Core {
  call(call: ToolCall): Promise<ToolReply>;
  close(): Promise<void>;
}

export function createCore(env: NodeJS.ProcessEnv): Core {
  const unfinished = new Set<Promise<unknown>>();
  let configured: ConnectionSettings | undefined;
  let connection: Promise<Connection> | undefined;
  let running = 0;
  let idle: NodeJS.Timeout | undefined;

  function connect(settings: ConnectionSettings): Promise<Connection> {
    if (connection) return connection;
    const opening = openConnection(settings);
    const drop = () => {
      if (connection === opening) connection = undefined;
    };
    opening.then(({ feed }) => feed.closed.then(drop), drop);
    connection = opening;
    return opening;
  }

  const ifConnected = (act: (open: Connection) => void) => void connection?.then(act, () => {});
  const disconnect = () => ifConnected(({ feed }) => feed.close());

  function finishing<T>(work: Promise<T>): Promise<T> {
    unfinished.add(work);
    return work.finally(() => unfinished.delete(work));
  }

  async function run<Name extends ToolName>(name: Name, call: ToolCall): Promise<string> {
    const input = checked(name, call.args);
    const settings = (configured ??= readSettings(env));
    const { waitSec } = await loadConfig({ env });
    return HANDLERS[name](
      { settings, waitSec, call, home: settings.home, connect: () => connect(settings), finishing },
      input,
    );
  }

  return {
    async call(call) {
      running++;
      clearTimeout(idle);
      try {
        return { text: await run(call.name as ToolName, call) };
      } catch (error) {
        const { code, message, fields } = asRefusal(error);
        // The next call then reads the cookie that `gangway login` has saved meanwhile.
        if (code === 'login_required') disconnect();
        return {
          isError: true,
          text: clipBytes(`${keyValueLine({ error: code, ...fields })}\n${message}`, RESULT_BYTES),
        };
      } finally {
        if (--running === 0) {
          ifConnected((open) => open.trim());
          if (!configured?.approvalTimeoutMs) idle = setTimeout(disconnect, IDLE_CLOSE_MS).unref();
        }
      }
    },
    async close() {
      await Promise.allSettled(unfinished);
    },
  };
}

function checked<Name extends ToolName>(name: Name, args: unknown): Input<Name> {
  const { input } = TOOLS[name];
  const parsed = (input as z.ZodMiniType).safeParse(args);
  if (parsed.success) return parsed.data as Input<Name>;
  const problems = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new Refusal(
    'invalid_input',
    `${problems.join('; ')}. ${name} takes: ${Object.keys(input.shape).join(', ') || 'nothing'}.`,
  );
}
