/** Sessions that the phone began keep their ids where DSH chose one of its own. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { rpcIdOf } from '../src/wire/identity.ts';
import { fakeDsh } from './support/fake-dsh.ts';

/** Version 0.1.0 wrote the fixture for this request, and DSH gave the session this id. */
const REQUEST = { sessionId: 'sess_phone', content: 'Hello', clientMessageId: 'm1', cwd: '/tmp' };
const DSH_ID = 'session-7e690a4a-f38d-4e38-9487-492562a03706';

it('opens the files of version 0.1.0, also when they appear after DSH has started, and names a damaged one', async () => {
  const originsDir = scratchDir();
  await using dsh = await fakeDsh({ flush: async () => {} }, { originsDir });
  cpSync(join(import.meta.dirname, 'fixtures', 'sessions-of-0.1.0'), originsDir, { recursive: true });
  writeFiles(originsDir, { '0-torn.json': '{"requestedId":"aa_' });
  const source = { kind: 'user', rpcId: rpcIdOf(DSH_ID, 'm1') };
  dsh.append(DSH_ID, 'user/message', { id: 'm', content: [{ type: 'text', text: 'Hello' }], source });

  const phone = await dsh.follow();
  expect([...phone.server.sessions.keys()]).toEqual(['sess_phone']);
  expect(dsh.status.read().fault.cause).toContain(join(originsDir, '0-torn.json'));
  const accepted = { accepted: true, sessionId: 'sess_phone', externalSessionId: DSH_ID };
  expect(await phone.call('createAndStartSession', { ...REQUEST, selections: {} })).toEqual(accepted);
  const other = await phone.call('createAndStartSession', { ...REQUEST, content: 'Other' });
  expect(other).toMatchObject({ code: 'IDEMPOTENCY_CONFLICT' });
});
