/** The packed plugin in a real DSH, and shorthands for what a phone does. */
import { randomUUID } from 'node:crypto';
import { call, createTestbed } from '@dsh-gangway/dsh-testbed';
import { packPackage } from '@dsh-gangway/test-kit';
import { sessionIdOf } from '../../src/wire/identity.ts';
import { attach, endpointOf } from './connector.ts';

export async function bridgeBed(options = {}) {
  return createTestbed({ ...options, plugins: [await packPackage('anywhere-bridge')] });
}

export const needsApproval = (command) =>
  call('bash', { command, description: 'Run', sandbox_permissions: 'danger-full-access', justification: 'It must.' });

export const asksColour = call('ask_user_question', {
  questions: [{ id: 'colour', question: 'Which colour?', options: [{ label: 'Crimson' }, { label: 'Teal' }] }],
});

export async function openPhone(bed, web, { namespace = 'conn_1', cloud, checkpoints } = {}) {
  const client = await attach(await endpointOf(bed.dshHome, web.pid), { namespace, cloud });
  await client.subscribe({ checkpoints });

  function session(sessionId, externalSessionId) {
    const copy = () => client.cloud.sessions.get(sessionId);
    const items = () => client.cloud.items(sessionId);
    const ask = (method, params) => client.call(`session.${method}`, { sessionId, ...params });
    return {
      sessionId,
      externalSessionId,
      copy,
      items,
      ask,
      texts: (role) =>
        items().flatMap((item) => (item.type === 'message' && item.role === role ? item.content.text : [])),
      send: (content, more) =>
        ask('startTurn', { externalSessionId, content, clientMessageId: randomUUID(), cwd: null, ...more }),
      /** Waits until this many turns have ended and the session is at rest. */
      ended: (turns = 1) => client.until(() => copy()?.outcomes.length >= turns && copy().state.status === 'idle'),
      shows: (text) => client.until(() => items().find(({ content }) => content.text?.includes(text))),
      notice: (status) =>
        client.until(() => [...(copy()?.notices.values() ?? [])].findLast((each) => each.status === status)),
      respond: ({ noticeId }, actionId, inputData = null) =>
        ask('respondInteraction', { noticeId, actionId, inputData }),
    };
  }

  const firstMessage = (content, more) => ({
    sessionId: `sess_${randomUUID()}`,
    content,
    clientMessageId: randomUUID(),
    cwd: bed.project,
    selections: { model: null, permission: null },
    agentPreset: null,
    ...more,
  });

  return Object.assign(client, {
    session,
    firstMessage,
    /** The phone's view of a session begun in DSH. */
    view: ({ id }) => session(sessionIdOf(namespace, id), id),
    async start(content, more) {
      const result = await client.call('session.createAndStart', firstMessage(content, more));
      if (!result.accepted) throw new Error(`${result.code}: ${result.message}`);
      return session(result.sessionId, result.externalSessionId);
    },
  });
}
