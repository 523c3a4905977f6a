/** Runs tool calls: checks their input, lends them the connection, and words their failures. */
import { setImmediate } from 'node:timers/promises';
import type { ToolCall, ToolReply } from '@dsh-gangway/mcp-kit';
import { clipBytes, keyValueLine } from '@dsh-gangway/text';
import { loadConfig } from '@dsh-gangway/store';
import { readArguments } from '@dsh-gangway/tool-kit';
import type { Context } from './context.ts';
import { defineTools, type Input, type ToolName } from './definitions.ts';
import { createLink, type Link } from './host/link.ts';
import { asRefusal } from './refusal.ts';
import { pruneTasks } from './task/prune.ts';
import { RESULT_BYTES } from './task/render.ts';
import { cancel } from './tools/cancel.ts';
import { changes, undo } from './tools/changes.ts';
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
const PRUNE_EVERY_MS = 24 * 3600 * 1000;

const HANDLERS: { [Name in ToolName]: (context: Context, input: Input<Name>) => Promise<string | ToolReply> } = {
  dsh_delegate: delegate,
  dsh_followup: followup,
  dsh_wait: wait,
  dsh_status: status,
  dsh_tail: tail,
  dsh_cancel: cancel,
  dsh_changes: changes,
  dsh_undo: undo,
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
  let link: Link | undefined;
  let running = 0;
  let idle: NodeJS.Timeout | undefined;
  let prunedAt = 0;

  function finishBeforeExit<T>(work: Promise<T>): Promise<T> {
    unfinished.add(work);
    return work.finally(() => unfinished.delete(work));
  }

  async function run<Name extends ToolName>(name: Name, call: ToolCall): Promise<string | ToolReply> {
    const { waitSec } = await loadConfig({ env });
    const input = readArguments(name, defineTools(waitSec)[name].parameters, call.args) as Input<Name>;
    link ??= createLink(env);
    return HANDLERS[name]({ ...link, waitSec, call, finishBeforeExit }, input);
  }

  /** Only a server that adds tasks removes any, and after its reply has gone out. */
  function pruneIfDue({ home }: Link): void {
    if (Date.now() - prunedAt < PRUNE_EVERY_MS) return;
    prunedAt = Date.now();
    // What fails is tried again tomorrow.
    setImmediate()
      .then(() => pruneTasks(home))
      .catch(() => {});
  }

  return {
    async call(call) {
      running++;
      clearTimeout(idle);
      try {
        const reply = await run(call.name as ToolName, call);
        return typeof reply === 'string' ? { text: reply } : reply;
      } catch (error) {
        const { code, message, fields } = asRefusal(error);
        // The next call then reads the cookie that `gangway login` has saved meanwhile.
        if (code === 'login_required') link?.disconnect();
        return {
          isError: true,
          text: clipBytes(`${keyValueLine({ error: code, ...fields })}\n${message}`, RESULT_BYTES),
        };
      } finally {
        if (link && call.name === 'dsh_delegate') pruneIfDue(link);
        if (--running === 0) {
          link?.withOpenConnection((connection) => connection.trim());
          if (!link?.settings.approvalTimeoutMs) idle = setTimeout(() => link?.disconnect(), IDLE_CLOSE_MS).unref();
        }
      }
    },
    async close() {
      await Promise.allSettled(unfinished);
    },
  };
}
