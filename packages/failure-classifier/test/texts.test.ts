import { createTurn, parseReport } from '@dsh-gangway/stream-json';
import { readmeExample } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classify, classifyReport, redact } from '../src/index.ts';
import { agyError, failedCall, judge, now, outcome, says, uses } from './turns.ts';

const SLOW_DOWN =
  'RESOURCE_EXHAUSTED (code 429): You have exhausted your capacity on this model. Your quota will reset after';

const TEXTS = Object.entries({
  'quota no': [
    'Individual quota reached. Contact your administrator to enable overages. Resets in 167h59m1s.',
    'Your AI credits balance is too low to continue.',
    'You have exhausted your quota on this model.',
    `${SLOW_DOWN} 3h10m.`,
    'Third-party model quota reached.',
    'Error 429, Message: Your project has exceeded its monthly spending cap., Status: RESOURCE_EXHAUSTED',
    'RESOURCE_EXHAUSTED (code 429): Your prepayment credits are depleted.',
    "Your organization's prepaid balance is insufficient.",
    'You have no credits left.',
    'Error 429, Message: Quota exceeded for metric: generate_requests_per_model_per_day',
  ],
  'rate-limit resend': [
    'transport error (ResourceExhausted, HTTP 429)',
    'Error 429, Message: You exceeded your current quota. Please retry in 36s., Details: [GenerateRequestsPerMinutePerProjectPerModel]',
    `${SLOW_DOWN} 1s.`,
    'Error 429, Message: Resource has been exhausted (e.g. check quota).',
  ],
  'capacity resend': [
    'UNAVAILABLE (code 503): No capacity available for model m-429 on the server',
    'Error 503, Message: The model is overloaded. Please try again later.',
    'Our servers are experiencing high traffic right now',
    'RESOURCE_EXHAUSTED (code 429): MODEL_CAPACITY_EXHAUSTED',
  ],
  'server resend': [
    'Eligibility check failed: UNAVAILABLE (code 503): The service is currently unavailable.',
    'request failed (code 500)',
    'request failed (code 502)',
    'transport error (Unavailable, HTTP 503)',
    'DEADLINE_EXCEEDED (code 504): upstream took too long',
  ],
  'network no': [
    'Post "https://h.example/v1": tls: failed to verify certificate: x509: certificate signed by unknown authority',
  ],
  'network resend': [
    'Eligibility check failed: Post "https://h.example/v1:load": EOF',
    'reading the stream: unexpected EOF',
    'proxyconnect tcp: refused',
    'remote error: tls: handshake failure',
    'http2: server sent GOAWAY and closed the connection',
    'stream error: stream ID 3; INTERNAL_ERROR; received from peer',
    'net/http: request canceled (Client.Timeout exceeded while awaiting headers)',
    'Post "https://h.example/v1": http: server gave HTTP response to HTTPS client',
    'There was a network issue connecting to the server, please try again.',
    'dial tcp 192.0.2.1:443',
    'lookup example.invalid: no such host',
    'read: operation timed out',
    'connection reset by peer',
    'write: broken pipe',
    'http2: client connection lost',
    'authentication failed: dial tcp: no such host',
    'Eligibility check failed: dial tcp: i/o timeout',
  ],
  'auth no': [
    'authentication failed or timed out',
    "authentication required. Run 'agy' to log in, then retry.",
    'Please sign in to view available models',
    'You are not logged into Antigravity.',
  ],
  'auth resend': [
    'UNAUTHENTICATED (code 401): Request had invalid authentication credentials.',
    'Authentication expired. Please log back in.',
    'INVALID_ARGUMENT (code 400): API key not valid.',
  ],
  'region no': [
    'Eligibility check failed: Your current account is not eligible for Antigravity, because it is not currently available in your location.',
    'FAILED_PRECONDITION (code 400): User location is not supported for the API use.',
  ],
  'account no': [
    'This service has been disabled in this account for violation of Terms of Service.',
    'PERMISSION_DENIED (code 403): TOS_VIOLATION',
    'Verify your account to continue.',
  ],
  'timeout continue': [
    'DEADLINE_EXCEEDED',
    'timeout waiting for response',
    'print timeout after 20s; terminated task-2 (grep "Individual quota reached|TOS_VIOLATION" log, running 5s)',
  ],
  'cancelled no': ['interrupted', 'context canceled', 'stream input cancelled: context canceled'],
  'invalid-request no': [
    'invalid model selection (--model "no such host" --effort ""): model no such host is not recognized as a known model',
    'invalid model selection (--model "m" --effort "low"): --effort is not supported for model "m"',
    'plan model not specified',
    'agent "reader" not found',
    'invalid --json-schema: the root must be an object',
    'failed to load settings: unexpected end of JSON input',
    'unknown component: tool "x" not found in registry',
    'INVALID_ARGUMENT (code 400): Request contains an invalid argument.',
  ],
  'outdated no': ['flags provided but not defined: -settings'],
  'crash resend': ['failed to start conversation'],
  'unknown resend': [
    'Your previous response was cut off because it exceeded the output token limit',
    'Your previous response contained an improperly formatted function call',
  ],
  'unknown no': [
    'Agent execution terminated due to error.',
    'The response was stopped by a content filter.',
    'could not parse quota.ts at line 429: 503 problems, sign in first',
  ],
}).flatMap(([expected, texts]) => texts.map((text) => [text, expected]));

describe("agy's error texts", () => {
  it.each(TEXTS)('%j is "%s" on every channel', (error, expected) => {
    const verdicts = [
      judge([failedCall], { error }),
      judge([failedCall], { error: `API error (attempt 3): ${error}` }),
      judge([], { status: 'ERROR' }, { stderr: `chatter\r\nerror: ${error}\r\n` }),
      judge([], { status: 'ERROR' }, { stderr: agyError({ short_error: error, retryable: true }) }),
    ];
    expect(verdicts.map(outcome)).toEqual(verdicts.map(() => expected));
  });

  it("mean nothing in an answer, in a tool's output or in chatter", async () => {
    const texts = fc.array(fc.constantFrom(...TEXTS.map(([text]) => text)), { minLength: 1 });
    const property = fc.property(texts, (picked) => {
      const text = picked.map((line) => `error: ${line}\n`).join('');
      const stderr = picked.map((line) => `mcp server said: ${line}\n`).join('');
      const steps = [uses('read_file', 'DONE', text), says(text)];
      expect(judge(steps, {}, { stderr })).toEqual({ ok: true, response: text, warnings: [] });
      expect(outcome(judge(steps, { error: 'odd', finished_reason: 'error' }, { stderr }))).toBe('unknown no');
    });
    await fc.assert(property, { seed: 5 });
  });

  it.each([
    ['flags provided but not defined: -settings\nUsage of agy:\n', 2, 'outdated no'],
    ['Error: -p took "--output-format" as its prompt\n', 2, 'invalid-request no'],
    ['\u001b[31mError:\u001b[0m authentication required.\n', 1, 'auth no'],
    ['Authentication required. Please visit the URL to log in:\n', 1, 'auth no'],
    ['panic: runtime error\n', 2, 'crash resend'],
    ['AGY_ERROR: {"short_error":"cut sh', 3, 'crash resend'],
    [agyError({ short_error: 'odd', error_code: 429, code_kind: 'http' }), 3, 'rate-limit resend'],
    [agyError({ short_error: 'odd', error_code: 429, code_kind: 'grpc' }), 3, 'crash resend'],
  ])('with no stdout, %j and exit %i are "%s"', (stderr, exitCode, expected) => {
    expect(outcome(classify({ turn: createTurn(), stderr, exitCode }))).toBe(expected);
  });
});

describe('reset times', () => {
  const quota = (wait) => judge([], { error: `Individual quota reached. Resets in ${wait}.` }).failure;

  it.each([
    ['0s', 0],
    ['45s', 45_000],
    ['1.5s', 1500],
    ['250ms', 250],
    ['1m0.5s', 60_500],
    ['167h', 167 * 3_600_000],
    ['2d3h', 51 * 3_600_000],
    ['2 days, 5 hours and 1 minute', 53 * 3_600_000 + 60_000],
  ])('reads %s', (wait, retryAfterMs) => {
    expect(quota(wait)).toMatchObject({
      kind: 'quota',
      retryAfterMs,
      resetAt: new Date(now + retryAfterMs).toISOString(),
    });
  });

  it.each(['-5s', 'a while', '90', '3 months', '2562047h47m16s', `${'9'.repeat(400)}h`])(
    'invents none from %s',
    (wait) => {
      expect(quota(wait)).toEqual({ kind: 'quota', message: expect.any(String) });
    },
  );

  it('reads any Go duration up to a week', async () => {
    const property = fc.property(fc.nat(167), fc.nat(59), fc.nat(59), (h, m, s) => {
      expect(quota(`${h ? `${h}h` : ''}${h || m ? `${m}m` : ''}${s}s`).retryAfterMs).toBe(
        ((h * 60 + m) * 60 + s) * 1000,
      );
    });
    await fc.assert(property, { seed: 167 });
  });

  it.each([
    ['2027-01-01T00:00:00.250Z', '2027-01-01T08:00:00.000Z'],
    ['2027-07-01T07:00:01Z', '2027-07-02T07:00:00.000Z'],
    ['2027-03-14T09:00:00Z', '2027-03-15T07:00:00.000Z'],
    ['2027-11-07T07:30:00Z', '2027-11-08T08:00:00.000Z'],
  ])("lifts a key's daily quota at Pacific midnight, whatever wait is stated, at %s", (time, resetAt) => {
    const error = 'Error 429, Message: You exceeded your current quota. Please retry in 36s.';
    const details = [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel-FreeTier' }];
    const now = new Date(time);
    for (const verdict of [
      judge([], { error: `${error}, Details: ${JSON.stringify(details)}` }, { now }),
      judge([], { error }, { now, stderr: agyError({ short_error: error, details }) }),
    ])
      expect(verdict).toMatchObject({ failure: { kind: 'quota', resetAt }, retry: 'no' });
  });

  it('takes the time from stderr when the result has none', () => {
    const stderr = agyError({ short_error: 'Individual quota reached. Resets in 1h.' });
    expect(judge([], { error: 'You have exhausted your quota on this model.' }, { stderr }).failure.retryAfterMs).toBe(
      3_600_000,
    );
  });
});

describe('redaction', () => {
  const link = 'https://accounts.google.com/o/oauth2/auth?client_id=1&state=SECRET';

  it.each([
    link,
    'http://localhost:1/oauth-callback?code=SECRET',
    'to log in:\n  https://example.com/SECRET',
    'SECRET@example.com',
  ])('removes %j', (text) =>
    expect(redact(`see ${text} now`)).toMatch(/^see (to log in:\s+)?\[[\w -]+ removed\] now$/),
  );

  it('leaves other addresses and package versions alone', () => {
    const text = 'Post "https://example.com/v1:stream?alt=sse" failed in left-pad@1.3.0';
    expect(redact(text)).toBe(text);
  });

  it('covers messages and warnings, and bounds them', () => {
    const error = `authentication required: ${link} ${'x'.repeat(2_000_000)}`;
    for (const verdict of [judge([], { error }), judge([says('ok')], { error })]) {
      expect(JSON.stringify(verdict)).toMatch(/address removed/);
      expect(JSON.stringify(verdict)).not.toMatch(/SECRET/);
      expect(JSON.stringify(verdict).length).toBeLessThan(1300);
    }
  });
});

it.each([
  [{ stderr: 'Error: unexpected argument "usage".', exitCode: 2 }, 'outdated'],
  [{ stderr: 'Fetching available models...\nError: Please sign in to view available models', exitCode: 1 }, 'auth'],
  [{ fields: { status: 'ERROR', error: 'User location is not supported' }, exitCode: 1 }, 'region'],
  [{ fields: { status: 'SUCCESS', response: 'You seem to ask about usage.', num_turns: 1 }, exitCode: 0 }, 'outdated'],
  [{ exitCode: 0 }, 'empty'],
  [{ exitCode: null, signal: 'SIGKILL' }, 'crash'],
])('the report %j fails as %s', ({ fields, ...evidence }, kind) => {
  const result = fields && parseReport(JSON.stringify({ conversation_id: '', ...fields }));
  expect(classifyReport({ result, stderr: '', ...evidence }).kind).toBe(kind);
});

it("runs the README's example", async () => {
  expect(await readmeExample('failure-classifier')).toBe('quota 2027-01-01T02:30:00.000Z no\n');
});
