import { createTurn } from '@dsh-gangway/stream-json';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classify } from '../src/index.ts';
import { agyError, failedCall, finish, judge, outcome, says, uses } from './turns.ts';

const QUOTA = 'Individual quota reached. Resets in 2h.';
const SERVER = 'request failed (code 500)';
const BLOCKED = 'Verify your account to continue.';
const CUT_OFF = 'Your previous response was cut off because it exceeded the output token limit';
const denied_actions = [{ action: 'command', display_name: 'Bash' }];
const answer = says('Done.\n');

function decides(rows) {
  it.each(rows)('%s is "%s"', (_, expected, steps, result, evidence) => {
    expect(outcome(judge(steps, result, evidence ?? {}))).toBe(expected);
  });
}

describe('a turn that did not run to its end', () => {
  decides([
    ['our cancellation, despite a result', 'cancelled no', [answer], {}, { stopped: 'cancelled' }],
    ['our deadline, despite an interrupt', 'timeout continue', [], { error: 'interrupted' }, { stopped: 'deadline' }],
    ['exit 0 without a result', 'crash resend', [answer], undefined, { exitCode: 0 }],
    [
      'a kill after an edit',
      'crash continue',
      [uses('edit_file')],
      undefined,
      { signal: 'SIGKILL', stderr: `error: ${QUOTA}` },
    ],
    ['SUCCESS with a timeout', 'timeout continue', [answer], { finished_reason: 'print_timeout' }],
    [
      'SUCCESS with a timeout on stderr only',
      'timeout continue',
      [answer],
      {},
      { stderr: '[agy] print timeout after 30s' },
    ],
    ['SUCCESS with a reason that we do not know', 'unknown no', [answer], { finished_reason: 'budget' }],
    ['an interrupt with an old error', 'cancelled no', [answer], { error: SERVER, finished_reason: 'interrupted' }],
    ['CANCELED by agy itself', 'unknown resend', [answer], { status: 'CANCELED' }],
    ['a request that agy gave up', 'unknown resend', [], { error: 'context canceled', finished_reason: 'error' }],
    ['CANCELED by a signal', 'cancelled no', [answer], { status: 'CANCELED', finished_reason: 'interrupted' }],
    ['INTERRUPTED', 'cancelled no', [answer], { status: 'INTERRUPTED' }],
    ['INVALID', 'invalid-request no', [], { status: 'INVALID' }],
    ['WAITING', 'unknown no', [answer], { status: 'WAITING' }],
    ['RUNNING', 'unknown no', [answer], { status: 'RUNNING' }],
  ]);

  it('keeps the partial text and says how agy died', () => {
    expect(judge([says('Half of', 'ACTIVE')], undefined, { signal: 'SIGKILL' })).toMatchObject({
      response: 'Half of',
      failure: { message: 'agy was killed by SIGKILL without giving a result.' },
    });
  });

  it('may be sent again if the deadline came before agy took it', () => {
    expect(outcome(classify({ turn: createTurn(), stderr: '', stopped: 'deadline' }))).toBe('timeout resend');
  });
});

describe('an error beside an answer', () => {
  decides([
    ['an answer after the last failed call', 'ok', [failedCall, answer], { error: SERVER }],
    ['an error left from an earlier turn', 'ok', [answer], { error: QUOTA }],
    ['an old error line on stderr', 'ok', [answer], {}, { stderr: `error: ${QUOTA}\n` }],
    ['a failed call after the answer', 'server resend', [answer, failedCall], { error: SERVER }],
    ['narration, a tool, then the error', 'quota no', [says('Let me look.'), uses('read_file')], { error: QUOTA }],
    ['an answer that broke off', 'server resend', [failedCall, says('It is', 'ACTIVE')], { error: SERVER }],
    ['a blank answer', 'server resend', [failedCall, says('\n')], { error: SERVER }],
    ['an error that agy says ended the turn', 'server resend', [answer], { error: SERVER, finished_reason: 'error' }],
    [
      'an old-style timeout after "please wait"',
      'timeout continue',
      [answer],
      { error: 'timeout waiting for response' },
    ],
    ['an old-style interrupt after "please wait"', 'cancelled no', [answer], { error: 'interrupted' }],
    ['an answer cut at the output limit', 'unknown resend', [answer], { error: CUT_OFF }],
    ['a second answer after the output limit', 'ok', [says('Lo'), failedCall, answer], { error: CUT_OFF }],
    ['SUCCESS that ends on a failed call', 'unknown resend', [says('Let me look.'), failedCall], {}],
  ]);

  it('is passed on as a warning', () => {
    expect(judge([failedCall, answer], { error: SERVER }).warnings).toEqual([expect.stringContaining(SERVER)]);
  });
});

describe('SUCCESS', () => {
  const jetski =
    'jetski: no output produced — a tool required the "command" permission that headless mode cannot prompt for';
  const structured = { structured_output: { n: 1 } };

  decides([
    ['a denial and no answer', 'permission no', [uses('run_command')], { denied_actions }],
    [
      'narration, then a denial',
      'permission no',
      [says('I will run the tests.'), uses('run_command')],
      { denied_actions },
    ],
    ['a denial known only from stderr', 'permission no', [uses('run_command')], {}, { stderr: jetski }],
    ['no answer', 'empty resend', [], {}, { stderr: 'warning: run ended with no output and no recorded error' }],
    ['a blank answer after an edit', 'empty continue', [uses('write_file'), says(' \n')], {}],
    ['no answer, with the cause on stderr', 'quota no', [], {}, { stderr: agyError({ short_error: QUOTA }) }],
    ['a structured answer and no text', 'ok', [finish], structured, { expectsOutput: true }],
    ['text where a structured answer was due', 'empty resend', [answer], {}, { expectsOutput: true }],
    ["an earlier turn's structured answer", 'empty resend', [answer], structured, { expectsOutput: true }],
  ]);

  it.each([
    ['a denial that agy worked around', [uses('run_command'), answer], { denied_actions }, /denied .*command/],
    ['a tool that never ended', [uses('run_command', 'ACTIVE'), answer], {}, /never reported the end of: run_command/],
    ['narration with no closing answer', [says('Editing.'), uses('edit_file')], {}, /without a closing answer/],
  ])('warns of %s', (_, steps, result, warning) => {
    expect(judge(steps, result)).toMatchObject({ ok: true, warnings: [expect.stringMatching(warning)] });
  });

  it("prefers the result's text to the deltas", () => {
    expect(judge([says('Do')], { response: 'Done.' }).response).toBe('Done.');
  });
});

describe('two causes in one run', () => {
  const also = (short_error) => ({ stderr: agyError({ short_error }) });
  const notFound = 'warning: conversation "c0" not found\n';

  decides([
    ['an exact result and an older line', 'server resend', [], { error: SERVER }, also(QUOTA)],
    [
      'a vague result and an exact line',
      'quota no',
      [],
      { error: 'Agent execution terminated due to error.' },
      also(QUOTA),
    ],
    ['a bare 429 that is a spent quota', 'quota no', [], { error: 'RESOURCE_EXHAUSTED' }, also(QUOTA)],
    [
      'bad arguments that are a lost connection',
      'network resend',
      [],
      { error: 'plan model not specified' },
      also('dial tcp'),
    ],
    ['a bare 429 and an unrelated line', 'rate-limit resend', [], { error: 'RESOURCE_EXHAUSTED' }, also('dial tcp')],
    ['a blocked account and anything else', 'account no', [], { error: SERVER }, also(BLOCKED)],
    ['retries that ran into the quota', 'quota no', [], { error: `${SERVER}; ${QUOTA}` }],
    ['several error lines', 'quota no', [], undefined, { stderr: `error: ${SERVER}\nerror: ${QUOTA}\n`, exitCode: 3 }],
    ['a denial, then the quota', 'quota no', [uses('run_command')], { error: QUOTA, denied_actions }],
    ['a good answer in another conversation', 'context-lost no', [answer], {}, { expectedConversationId: 'c0' }],
    ['the same, known only from stderr', 'context-lost no', [answer], {}, { stderr: notFound }],
    [
      'a server error in another conversation',
      'context-lost no',
      [],
      { error: SERVER },
      { expectedConversationId: 'c0' },
    ],
    [
      'the right conversation and an old warning',
      'ok',
      [answer],
      {},
      { expectedConversationId: 'c1', stderr: notFound },
    ],
  ]);

  it('does not take a failed start-up for a lost conversation', () => {
    const verdict = classify({
      turn: createTurn(),
      stderr: 'error: dial tcp',
      exitCode: 1,
      expectedConversationId: 'c0',
    });
    expect(outcome(verdict)).toBe('network resend');
  });

  it('calls a timeout during retries a timeout, and tells of the rest', () => {
    expect(judge([failedCall, failedCall], { error: SERVER, finished_reason: 'print_timeout' })).toMatchObject({
      failure: { kind: 'timeout' },
      warnings: [`agy also reported: ${SERVER}`, "2 of agy's model calls had failed."],
    });
  });
});

it('in any run keeps the text, never resends side effects, and never passes an unfinished turn', async () => {
  const risky = [
    uses('run_command', 'ACTIVE'),
    uses('write_file', 'ERROR'),
    uses('new_tool'),
    { step_type: 'subagent' },
  ];
  const steps = fc.array(
    fc.constantFrom(answer, says('So', 'ACTIVE'), failedCall, finish, uses('read_file'), ...risky),
    { maxLength: 5 },
  );
  const error = fc.oneof(fc.constantFrom(QUOTA, SERVER, BLOCKED, CUT_OFF, 'interrupted'), fc.string());
  const optional = (fields) => fc.record(fields, { requiredKeys: [] });
  const result = optional({
    error,
    finished_reason: fc.constantFrom('error', 'print_timeout', 'interrupted'),
    denied_actions: fc.constant(denied_actions),
  });
  const evidence = optional({
    stderr: fc.oneof(
      error.map((text) => `error: ${text}`),
      fc.json().map((json) => `AGY_ERROR: ${json}`),
    ),
    exitCode: fc.nat(3),
    stopped: fc.constantFrom(undefined, 'cancelled', 'deadline'),
    expectsOutput: fc.boolean(),
  });
  const property = fc.property(steps, fc.option(result), evidence, (steps, result, evidence) => {
    const verdict = judge(steps, result, evidence);
    expect(verdict.response).toBe(steps.map((step) => step.text_delta ?? '').join(''));
    if (steps.some((step) => risky.includes(step))) expect(verdict.retry).not.toBe('resend');
    if (!result || result.finished_reason || evidence.stopped || verdict.response === '')
      expect(verdict.ok).toBe(false);
    if (!verdict.ok) expect(verdict.failure.message).toMatch(/\S/);
  });
  await fc.assert(property, { seed: 42, numRuns: 2000 });
});

it.each([
  [{ finished_reason: 'print_timeout', error: 'Individual quota reached. Resets in 2h.' }, {}],
  [{ error: 'timeout waiting for response' }, { stderr: 'error: Individual quota reached. Resets in 2h.' }],
  [{ error: 'interrupted' }, { stderr: 'error: Individual quota reached. Resets in 2h.', stopped: 'deadline' }],
])('calls a timeout over a spent quota a quota, with its reset: %j', (result, evidence) => {
  expect(judge([failedCall], result, evidence).failure).toMatchObject({ kind: 'quota', retryAfterMs: 7_200_000 });
});

it.each([
  ['chatter\npanic: nil map\n\ngoroutine 1 [running]:\nmain.main()\n\tmain.go:1\nexit', 2, 'panic: nil map', 'resend'],
  ['agy: line 3: exec: agy-real: not found\n', 127, 'agy: line 3: exec: agy-real: not found', 'no'],
])('quotes the last words of an agy that died saying %j', (stderr, exitCode, words, retry) => {
  const message = `agy exited with code ${exitCode} without giving a result. Its last words: ${words}`;
  expect(judge([], undefined, { stderr, exitCode })).toMatchObject({ failure: { kind: 'crash', message }, retry });
});
