/** Shorthands for what a phone does and sees through a simulated Connector. */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { sessionIdOf } from '../../src/wire/identity.ts';

export function asPhone(connector, cwd) {
  const { call, until, server } = connector;

  function session(sessionId, externalSessionId) {
    const copy = () => server.sessions.get(sessionId);
    const items = () => server.items(sessionId);
    const ask = (method, params) => call(method, { sessionId, ...params });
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
      ended: (turns = 1) => until(() => copy()?.outcomes.length >= turns && copy().state.status === 'idle'),
      shows: (text) => until(() => items().find(({ content }) => content.text?.includes(text))),
      notice: (status) => until(() => [...(copy()?.notices.values() ?? [])].findLast((each) => each.status === status)),
      respond: ({ noticeId }, actionId, inputData = {}) => ask('respondInteraction', { noticeId, actionId, inputData }),
    };
  }

  const firstMessage = (content, more) => ({
    sessionId: `sess_${randomUUID()}`,
    content,
    clientMessageId: randomUUID(),
    cwd,
    selections: {},
    planningIntent: false,
    agentPreset: null,
    ...more,
  });

  return {
    ...connector,
    session,
    firstMessage,
    /** The newest subscription. */
    feed: () => connector.subscriptions.at(-1),
    /** The phone's view of a session begun in DSH. */
    view: ({ id }) => session(sessionIdOf('conn_1', id), id),
    async start(content, more) {
      const result = await call('createAndStartSession', firstMessage(content, more));
      if (!result.accepted) throw new Error(`${result.code}: ${result.message}`);
      return session(result.sessionId, result.externalSessionId);
    },
    /** Reads a whole timeline by following its cursors. */
    async snapshot(sessionId) {
      const pages = [await call('getSessionSnapshot', { sessionId, limit: null, cursor: null })];
      while (pages.at(-1).nextCursor !== null) {
        pages.push(await call('getSessionSnapshot', { sessionId, cursor: pages.at(-1).nextCursor }));
        assert.deepEqual(pages.at(-1).watermark, pages[0].watermark);
      }
      const items = pages.flatMap((page) => page.items);
      assert.equal(new Set(items.map(({ id }) => id)).size, pages[0].metadata.totalItems);
      return items;
    },
  };
}
