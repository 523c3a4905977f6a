/** What the Connector and the server demand of the data that a bridge sends. Each shape keeps all other fields. */
import assert from 'node:assert/strict';
import * as z from 'zod';
// The bridge's own tests hold this function to Python's result.
import { contentHashOf } from '../../../packages/anywhere-bridge/src/wire/canonical-json.ts';
import { checkSchema } from './schemas.ts';

const time = z.iso.datetime({ precision: 3 });

/** The shape, and the published schema of that name. */
function published<Shape extends z.ZodRawShape>(name: string, shape = {} as Shape) {
  return z.looseObject(shape).check(({ value }) => checkSchema(name, value));
}

const REASONS = {
  available: [null],
  archived: ['archived_in_dsh'],
  unavailable: ['not_visible_in_dsh', 'read_failed'],
  missing: ['not_found_in_dsh'],
} as const;

export const sourceState = z
  .looseObject({ availability: z.enum(Object.keys(REASONS)), reason: z.string().nullable(), observedAt: time })
  .refine(({ availability, reason }) => REASONS[availability as keyof typeof REASONS].some((each) => each === reason));

export const item = published('timeline-item', {
  id: z.string(),
  sessionId: z.string(),
  type: z.enum(['message', 'tool', 'artifact', 'marker', 'system']),
  status: z.enum(['pending', 'running', 'waiting_approval', 'done', 'failed', 'cancelled', 'interrupted']),
  role: z.string().nullable(),
  orderSeq: z.int().min(1),
  revision: z.int(),
  turnId: z.string().optional(),
  contentHash: z.string(),
  content: z.record(z.string(), z.json()),
  createdAt: time,
  updatedAt: time,
  source: z.looseObject({ runtime: z.literal('dsh'), lastSeq: z.int() }),
  payload: z.never().optional(),
}).check(({ value }) => {
  assert.equal(value.contentHash, contentHashOf(value));
  assert.equal(value.revision, value.source.lastSeq + 1);
});

export const notice = published('notice', { noticeId: z.string(), sessionId: z.string(), status: z.string() }).check(
  ({ value }) => {
    const isOpen = ['open', 'responding'].includes(value.status);
    assert.equal(value.responseRequired, isOpen);
    assert.deepEqual(value.blocking, isOpen ? { scope: 'session', targetId: value.sessionId } : null);
    assert.equal(z.array(z.unknown()).parse(value.actions).length > 0, isOpen);
  },
);

export const state = published('session-state', { sessionId: z.string(), sourceState });
export const meta = z.looseObject({ externalSessionId: z.string(), lastActivityAt: time });
export const catalog = (name: string) => published(name, { revision: z.int(), sessionId: z.string().optional() });

export const checkpoint = z.strictObject({
  version: z.literal(1),
  projectionVersion: z.literal(2),
  throughSeq: z.int().min(-1),
  historyHash: z.string().regex(/^[0-9a-f]{64}$/),
  settled: z.boolean(),
});

/** By the name of the method. */
export const RESULTS: Readonly<Record<string, z.ZodType>> = {
  initialize: published('initialize-result'),
  getRuntimeCapabilities: catalog('capability-set'),
  getSessionCapabilities: catalog('capability-set'),
  listModels: catalog('model-catalog'),
  listPermissions: catalog('permission-catalog'),
  listSessions: z.object({ sessions: z.array(published('session-meta')) }),
  getSessionSnapshot: z.object({ items: z.array(item) }),
  getSessionState: state,
  getSessionNotices: z.object({ notices: z.array(notice) }),
  updateSelections: z.object({ result: z.object({ state }) }),
};

export type Item = z.infer<typeof item>;
export type Notice = z.infer<typeof notice>;
