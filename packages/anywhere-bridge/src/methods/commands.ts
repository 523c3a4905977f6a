/** DSH's slash commands. */
import { setTimeout as sleep } from 'node:timers/promises';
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
} from './method.ts';
import { unavailable } from './reads.ts';

const DEFAULT_LIMIT = 50;
const MAX_TEXT_CHARS = 64_000;
/** Short of the client's minute, so that it hears that the command goes on, and does not run it again. */
const PATIENCE_MS = 50_000;

const listParams = z.extend(sessionParams, { query: optionalText, limit: limit(10_000) });
const runParams = z.extend(sessionParams, { command: id, args: z.nullish(z.array(z.string())), raw: optionalText });

export function commandMethods(client: Client): Methods {
  const { bridge, names } = client;

  async function usable(params: z.infer<typeof sessionParams>): Promise<SessionRef> {
    const session = await names.resolve(params);
    const sighting = await bridge.library.look(session.externalSessionId);
    if (!sighting.log) throw unavailable(sighting);
    return session;
  }

  return {
    'session.listCommands': method(listParams, async (params) => {
      const all = await bridge.host.commands((await usable(params)).externalSessionId);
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
    'session.executeCommand': method(runParams, (params, signal) =>
      inTurn(
        client,
        params.sessionId,
        signal,
        () => usable(params),
        async (session) => ({
          command: params.command,
          ...(await execute(bridge, session, params)),
        }),
      ),
    ),
  };
}

async function execute(bridge: Bridge, session: SessionRef, { command, args, raw }: z.infer<typeof runParams>) {
  const name = command.replace(/^\//, '');
  const line = raw || [`/${name}`, ...(args ?? [])].join(' ');
  if (line.split(/\s/, 1)[0] !== `/${name}`)
    return failure('invalid_command', "Begin the line with the command's name.");

  // Only an interrupt stops a command. A dropped connection or an impatient client does not.
  const interrupt = new AbortController();
  const patience = new AbortController();
  bridge.commands.set(session.sessionId, interrupt);
  const running = bridge.host.runCommand(session.externalSessionId, line, interrupt.signal).finally(() => {
    if (bridge.commands.get(session.sessionId) === interrupt) bridge.commands.delete(session.sessionId);
  });
  try {
    const run = await Promise.race([
      running,
      sleep(PATIENCE_MS, 'late' as const, { signal: patience.signal, ref: false }),
    ]);
    if (run === 'late') return failure('command_outcome_unknown', 'The command is still running in DSH.', 'unknown');
    if (!run) return failure('unknown_command', 'DSH has no such command. Choose one from the list.');
    const text = run.result.text && clip(run.result.text, MAX_TEXT_CHARS);
    const result = { commandId: run.commandId, kind: run.result.kind, text, executionState: 'completed' };
    return result.kind === 'error'
      ? { ok: false, code: 'command_error', message: text, result }
      : { ok: true, message: text, result };
  } catch (error) {
    if (!interrupt.signal.aborted) bridge.status.fault(error);
    return failure('command_outcome_unknown', 'The command did not finish. Check the session in DSH.', 'unknown');
  } finally {
    patience.abort();
  }
}

function failure(code: string, message: string, executionState?: 'unknown') {
  return { ok: false, code, message, result: { kind: 'error', executionState } };
}
