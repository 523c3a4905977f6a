/** The steps that every prompt takes once its session exists: sandbox, model, and the prompt itself, sent once. */
import { hasCode, type ModelSelection, modelName } from '@dsh-gangway/dsh-host';
import { oneLine } from '@dsh-gangway/text';
import type { Connection } from '../host/connection.ts';
import type { Link } from '../host/link.ts';
import { asRefusal, Refusal } from '../refusal.ts';
import { noteExecution } from './last-known.ts';
import type { TaskRecord } from './records.ts';
import type { Extras } from './render.ts';
import { applyRoute, holdDefaultModel } from './routing.ts';
import { type Confinement, confine } from './sandbox.ts';
import type { Watch } from './watch.ts';

const FIRST_REQUEST_MS = 10_000;
let systemZone: string | undefined;

export interface Message {
  readonly requestId: string;
  readonly prompt: string;
  readonly mode?: 'queue' | 'steer';
  readonly confinement: Confinement | undefined;
  readonly route?: ModelSelection;
  readonly selectionReason?: string;
}

export async function sendPrompt(
  link: Link,
  connection: Connection,
  record: TaskRecord,
  message: Message,
): Promise<Extras> {
  const { home } = link;
  const { host } = connection;
  const { sessionId } = record;
  const [watch] = await Promise.all([connection.watch(record), confine(host, sessionId, message.confinement)]);
  const chosen = message.route && (await applyRoute(home, host, sessionId, message.route));

  // Until its first request a session follows the default, which another call may have overwritten for a moment.
  const hold = watch.log.hasCalledModel ? undefined : await holdDefaultModel(home, host, 'read');
  try {
    const { current, routable } = await host.sessionModel(sessionId);
    if (!routable) {
      throw new Refusal(
        'model_unroutable',
        `DSH has no provider for ${modelName(current)}. Name a modelProfile, or fix its settings.`,
        { model: modelName(current) },
      );
    }
    await deliver(link, connection, record, message);
  } catch (error) {
    hold?.release();
    throw error;
  }
  if (hold) void firstRequest(watch).finally(() => hold.release());
  noteExecution(home, record, 'running');

  return {
    fields: {
      selected: chosen && modelName(chosen.selected),
      effort: chosen?.selected.reasoningEffort,
      dshDefault: chosen?.userDefault,
      selectionReason: message.selectionReason && oneLine(message.selectionReason, 200),
    },
    notes: chosen?.userDefault === 'changed' ? ["DSH's default model could not be restored. Tell the user."] : [],
  };
}

async function firstRequest(watch: Watch): Promise<void> {
  const patience = AbortSignal.timeout(FIRST_REQUEST_MS);
  const isOver = () => watch.log.hasCalledModel || watch.log.turn?.end || patience.aborted;
  while (!isOver()) await watch.changes.after(watch.changes.count(), patience);
}

async function deliver(link: Link, { host }: Connection, record: TaskRecord, message: Message): Promise<void> {
  const { requestId, prompt: text, mode = 'queue' } = message;
  // DSH refuses the prompt over a zone that is no IANA name, as on a machine whose TZ is odd.
  systemZone ??= /^(UTC|(?!Etc\/Unknown)[A-Za-z_]+\/.+)$/.exec(
    new Intl.DateTimeFormat().resolvedOptions().timeZone,
  )?.[0];
  const clientTimeZone = link.settings.timeZone ?? systemZone;
  try {
    await host.prompt({
      sessionId: record.sessionId,
      requestId,
      mode,
      content: [{ type: 'text', text }],
      clientTimeZone,
    });
  } catch (error) {
    if (!hasCode(error, 'no-reply', 'bad-reply')) throw error;
    // DSH would run a repeated prompt twice, so we look for this one instead.
    if (await isLogged(link, record, requestId).catch(() => false)) return;
    const { code, message } = asRefusal(error);
    const advice = 'The prompt may have been accepted: check dsh_status before sending it again.';
    throw new Refusal(code, `${message} ${advice}`, { prompt: 'unknown' });
  }
}

async function isLogged(link: Link, record: TaskRecord, requestId: string): Promise<boolean> {
  const watch = await (await link.connect()).watch(record);
  await watch.catchUp();
  return watch.log.prompts.has(requestId);
}
