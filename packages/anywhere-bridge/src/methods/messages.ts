/** Starting sessions and sending messages. DSH's log says whether a message was taken, so no retry sends it twice. */
import { ignoring, type PromptPart } from '@dsh-gangway/dsh-host';
import * as z from 'zod/mini';
import type { Bridge } from '../bridge.ts';
import { selectionsOf } from '../sessions/state.ts';
import { existingDirectory } from '../sessions/workspaces.ts';
import type { SessionRef } from '../timeline/entry.ts';
import { MAX_MESSAGE_CHARS } from '../timeline/messages.ts';
import { BridgeError } from '../wire/errors.ts';
import { requestedIdOf, rpcIdOf, sha256 } from '../wire/identity.ts';
import { attachmentList, readImages } from './attachments.ts';
import {
  explainError,
  id,
  type Methods,
  method,
  optionalText,
  queueWrite,
  sessionParams,
  unavailableError,
} from './method.ts';
import { applySelections, checkSelections, wantedSelections } from './selections.ts';

const message = z.extend(sessionParams, {
  content: z.string().check(z.maxLength(MAX_MESSAGE_CHARS)),
  clientMessageId: id,
  selections: wantedSelections,
  attachments: attachmentList,
});
const firstMessage = z.extend(message, {
  sessionId: z.string().check(z.regex(/^[\w-]{1,128}$/)),
  cwd: z.string(),
  agentPreset: optionalText,
  // We do not offer planning. A task that is meant only to be planned must not be carried out.
  planningIntent: z.nullish(z.literal(false)),
});

type Message = z.infer<typeof message>;

export const MESSAGE_METHODS: Methods = {
  startTurn: method(message, (caller, params, { signal }) =>
    queueWrite(caller, params, signal, (session) =>
      send(caller.bridge, session, params).catch((error) => refusal(caller.bridge, session, error)),
    ),
  ),
  createAndStartSession: method(firstMessage, (caller, params, { signal }) => {
    const { bridge, namespace, sessionIds } = caller;
    const requestedId = requestedIdOf(namespace, params.sessionId);
    const known = () => sessionIds.refOf(bridge.origins.find(requestedId)?.externalId ?? requestedId);
    const write = (session: SessionRef) =>
      createAndSend(bridge, session, requestedId, params).catch((error) => refusal(bridge, known(), error));
    return queueWrite(caller, params, signal, write, async () => known());
  }),
  interruptSession: method(sessionParams, (caller, params, { signal }) => {
    const { bridge, sessionIds } = caller;
    async function cancel(session: SessionRef) {
      await bridge.host.cancel(session.externalSessionId);
      return { accepted: true, ...session };
    }
    for (const [command, sessionId] of bridge.commands) if (sessionId === params.sessionId) command.abort();
    // The running turn stops now. A second, queued cancel stops what the messages that are still waiting start.
    const stopped = Promise.allSettled([sessionIds.resolve(params).then(cancel)]);
    return queueWrite(caller, params, signal, cancel, () => stopped.then(() => sessionIds.resolve(params)));
  }),
};

async function send(bridge: Bridge, session: SessionRef, params: Message) {
  const { host, reader } = bridge;
  const { externalSessionId: sessionId } = session;
  const requestId = rpcIdOf(sessionId, params.clientMessageId);
  const view = await reader.inspect(sessionId);
  // The first try may have been accepted before the session was archived.
  const log = view.log ?? (await reader.read(sessionId).catch(() => undefined));
  if (!log?.rpcIds.has(requestId)) {
    if (!view.log) throw unavailableError(view);
    const content = await contentOf(bridge, params);
    const current = params.selections?.model ? await selectionsOf(host, log) : undefined;
    await applySelections(bridge, sessionId, await checkSelections(bridge, params.selections, current));
    await host.prompt({ sessionId, requestId, mode: 'queue', content });
  }
  await host.flush(sessionId).catch((cause: unknown) => {
    throw new BridgeError('PERSISTENCE_ERROR', 'DSH took the message but cannot save it. Check its disk.', { cause });
  });
  return { accepted: true, ...session };
}

async function createAndSend(
  bridge: Bridge,
  session: SessionRef,
  requestedId: string,
  params: z.infer<typeof firstMessage>,
) {
  const { host, reader, origins } = bridge;
  const { clientMessageId, content, selections, agentPreset, attachments } = params;
  const hashes = attachments?.map((image) => image.sha256) ?? [];
  const request = [
    clientMessageId,
    content,
    params.cwd,
    agentPreset,
    selections?.model,
    selections?.permission,
    hashes,
  ];
  const fingerprint = sha256(JSON.stringify(request));

  const existing = await reader.read(session.externalSessionId).catch(ignoring('session-not-found'));
  if (existing?.isPrompted) {
    const isRetry = existing.rpcIds.has(rpcIdOf(session.externalSessionId, clientMessageId));
    if (isRetry && (origins.find(requestedId)?.fingerprint ?? fingerprint) === fingerprint) {
      return send(bridge, session, params);
    }
    throw new BridgeError('IDEMPOTENCY_CONFLICT', 'That session was started with another message. Use a new id.');
  }

  // DSH cannot delete a session, so all that can be checked is checked before one is made.
  const cwd = await existingDirectory(params.cwd);
  if (!cwd)
    throw new BridgeError('INVALID_PARAMS', 'Choose a directory that exists on this machine, by its full path.');
  await Promise.all([contentOf(bridge, params), checkSelections(bridge, selections)]);
  if (agentPreset && !(await host.presets()).some(({ id, broken }) => id === agentPreset && !broken)) {
    throw new BridgeError('INVALID_PARAMS', 'DSH has no such preset, or cannot load it. Choose another.');
  }
  const { workspaceId } = await host.createWorkspace(cwd);
  const wanted = { sessionId: session.externalSessionId, workspaceId, ...(agentPreset && { agentPreset }) };
  const { sessionId: externalId } = await host.createSession(wanted);
  origins.save({ requestedId, externalId, fingerprint });
  return send(bridge, { ...session, externalSessionId: externalId }, params);
}

async function contentOf({ connectorDir }: Bridge, { content, attachments }: Message): Promise<PromptPart[]> {
  const images = await readImages(attachments ?? [], connectorDir);
  if (content.trim()) return [{ type: 'text', text: content.toWellFormed() }, ...images];
  if (images.length > 0) return images;
  throw new BridgeError('INVALID_PARAMS', 'The message is empty. Write something, or attach an image.');
}

/** A refused message is a result and no error, so that the phone can mark that one message as failed. */
async function refusal({ reader, status }: Bridge, session: SessionRef, cause: unknown) {
  const { code, message } = status.fault(explainError(cause));
  const { log, sourceState } = await reader.inspect(session.externalSessionId);
  const isAboutSession = !log && code === unavailableError({ sourceState }).code;
  const sessionCode = sourceState.availability === 'archived' ? 'session_archived' : 'session_unavailable';
  return { ok: false, code: isAboutSession ? sessionCode : code, message, result: { ...session, sourceState } };
}
