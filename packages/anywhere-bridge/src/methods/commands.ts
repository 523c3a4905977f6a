/** DSH's slash commands. */
import * as z from 'zod/mini';
import type { Bridge } from '../bridge.ts';
import { clip } from '../timeline/bounded.ts';
import type { SessionRef } from '../timeline/entry.ts';
import type { Caller } from './caller.ts';
import {
  id,
  limit,
  type Methods,
  matches,
  method,
  optionalText,
  queueWrite,
  sessionParams,
  usableLog,
} from './method.ts';

const DEFAULT_LIMIT = 50;
const MAX_TEXT_CHARS = 64_000;
/** The Connector waits for a minute. Before that, the user is told that a long command is still running. */
const REPLY_WITHIN_MS = 50_000;

const listParams = z.extend(sessionParams, { query: optionalText, limit: limit(10_000) });
const runParams = z.extend(sessionParams, { command: id, args: z.nullish(z.array(z.string())), raw: optionalText });

type Run = z.infer<typeof runParams>;

export const COMMAND_METHODS: Methods = {
  listCommands: method(listParams, async ({ bridge, sessionIds }, params) => {
    const session = await sessionIds.resolve(params);
    await usableLog(bridge, session);
    const all = await bridge.host.commands(session.externalSessionId);
    const query = params.query?.replace(/^\//, '');
    const found = all.filter(({ name, description }) => matches(query, name, description));
    const commands = found.slice(0, params.limit ?? DEFAULT_LIMIT).map(({ name, description, input }) => ({
      id: name,
      title: `/${name}`,
      description,
      aliases: [],
      scope: 'session',
      enabled: true,
      acceptsArgs: input !== undefined,
      argsSchema: input && { type: 'string', description: input.hint },
      metadata: { ui: { kind: 'execute', allowedStatuses: ['idle', 'running', 'waiting_approval', 'error'] } },
    }));
    return { commands };
  }),
  executeCommand: method(runParams, async (caller, params, { signal }) => ({
    command: params.command,
    ...(await queueCommand(caller, params, signal)),
  })),
};

/** An interrupt stops a command, whether it runs or waits. A lost connection or a deadline stops only one that waits. */
async function queueCommand(caller: Caller, params: Run, signal: AbortSignal): Promise<object> {
  const { bridge } = caller;
  const interrupt = new AbortController();
  bridge.commands.set(interrupt, params.sessionId);
  const late = Promise.withResolvers<object>();
  const stillRunning = failure('command_outcome_unknown', 'The command is still running in DSH.', 'unknown');
  const timer = setTimeout(() => late.resolve(stillRunning), REPLY_WITHIN_MS).unref();
  let running: Promise<object> | undefined;
  try {
    return await queueWrite(caller, params, signal, async (session) => {
      await usableLog(bridge, session);
      running = execute(bridge, session, params, interrupt.signal);
      return Promise.race([running, late.promise]);
    });
  } finally {
    clearTimeout(timer);
    void Promise.allSettled([running]).then(() => bridge.commands.delete(interrupt));
  }
}

async function execute(bridge: Bridge, session: SessionRef, { command, args, raw }: Run, interrupted: AbortSignal) {
  const name = command.replace(/^\//, '');
  const line = raw || [`/${name}`, ...(args ?? [])].join(' ');
  if (line.split(/\s/, 1)[0] !== `/${name}`)
    return failure('invalid_command', "Begin the line with the command's name.");
  if (interrupted.aborted) return failure('command_error', 'The command was interrupted before it began.');
  try {
    const run = await bridge.host.runCommand(session.externalSessionId, line, interrupted);
    if (!run) return failure('unknown_command', 'DSH has no such command. Choose one from the list.');
    const text = run.result.text && clip(run.result.text, MAX_TEXT_CHARS);
    const result = { commandId: run.commandId, kind: run.result.kind, text, executionState: 'completed' };
    return result.kind === 'error'
      ? { ok: false, code: 'command_error', message: text, result }
      : { ok: true, message: text, result };
  } catch (error) {
    if (!interrupted.aborted) bridge.status.fault(error);
    return failure('command_outcome_unknown', 'The command did not finish. Check the session in DSH.', 'unknown');
  }
}

function failure(code: string, message: string, executionState?: 'unknown') {
  return { ok: false, code, message, result: { kind: 'error', executionState } };
}
