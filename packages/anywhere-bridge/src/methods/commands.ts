/** DSH's slash commands. */
import * as z from 'zod/mini';
import type { Bridge } from '../bridge.ts';
import { clip } from '../timeline/bounded.ts';
import type { SessionRef } from '../timeline/entry.ts';
import {
  type Client,
  id,
  inTurn,
  limit,
  type Methods,
  matches,
  method,
  optionalText,
  sessionParams,
  usableLog,
} from './method.ts';

const DEFAULT_LIMIT = 50;
const MAX_TEXT_CHARS = 64_000;
/** Short of the client's minute, so that it hears that the command goes on, and does not run it again. */
const PATIENCE_MS = 50_000;

const listParams = z.extend(sessionParams, { query: optionalText, limit: limit(10_000) });
const runParams = z.extend(sessionParams, { command: id, args: z.nullish(z.array(z.string())), raw: optionalText });

type Run = z.infer<typeof runParams>;

export function commandMethods(client: Client): Methods {
  const { bridge, names } = client;

  return {
    'session.listCommands': method(listParams, async (params) => {
      const session = await names.resolve(params);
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
    'session.executeCommand': method(runParams, async (params, signal) => ({
      command: params.command,
      ...(await executeInTurn(client, params, signal)),
    })),
  };
}

/** From its arrival on, an interrupt stops a command. Once it runs, a dropped connection or a timeout does not. */
async function executeInTurn(client: Client, params: Run, signal: AbortSignal): Promise<object> {
  const { bridge } = client;
  const interrupt = new AbortController();
  bridge.commands.set(interrupt, params.sessionId);
  const late = Promise.withResolvers<object>();
  const stillRunning = failure('command_outcome_unknown', 'The command is still running in DSH.', 'unknown');
  const patience = setTimeout(() => late.resolve(stillRunning), PATIENCE_MS).unref();
  let running: Promise<object> | undefined;
  try {
    return await inTurn(client, params, signal, async (session) => {
      await usableLog(bridge, session);
      running = execute(bridge, session, params, interrupt.signal);
      return Promise.race([running, late.promise]);
    });
  } finally {
    clearTimeout(patience);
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
