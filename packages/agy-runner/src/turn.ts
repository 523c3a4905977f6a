/** One turn on a resident process: send the prompt, keep the deadlines, and classify what came back. */
import { setTimeout as sleep } from 'node:timers/promises';
import { classify, type Failure, redact, type Verdict } from '@dsh-gangway/failure-classifier';
import { type AgyEvent, encodePrompt, type Usage } from '@dsh-gangway/stream-json';
import { setActiveTimeout } from '@dsh-gangway/system';
import { MAX_TURN_MS } from './launch.ts';
import { composeMessage } from './message.ts';
import { isUsable, type Resident, resetTurn } from './resident.ts';
import { findBreach } from './tripwire.ts';

export interface TurnOptions {
  readonly signal?: AbortSignal;
  /** For the whole turn, start-up included. An hour by default, and at most a day. */
  readonly timeoutMs?: number;
  /** Files for the model to open, such as screenshots. It gets copies, which last as long as its process. */
  readonly files?: readonly string[];
  /** Runs inside the reading loop, so keep it quick. If it throws, the turn fails. */
  readonly onEvent?: (event: AgyEvent) => void;
}

export type TurnOutcome = Verdict & {
  /** Absent if no conversation began. */
  readonly conversationId?: string;
  /** agy took the prompt. */
  readonly accepted: boolean;
  readonly sideEffects: boolean;
  /** A tool, such as a background command or a scheduled job, had not ended, and may go on for as long as the process lives. */
  readonly toolsRunning: boolean;
  /** Why we ended the turn, if we did. */
  readonly stopped?: 'cancelled' | 'deadline' | 'tripwire';
  /** How long agy had been silent when the turn ended, to the second. */
  readonly silentMs: number;
  /** This turn's own. */
  readonly usage: Usage;
  readonly contextTokens: number;
  /** Of the whole conversation. */
  readonly numTurns: number;
  /** Null while the process lives on, or if a signal ended it. */
  readonly exitCode: number | null;
  /** Its last 2,000 characters, without sign-in addresses. */
  readonly stderr: string;
};

/** agy itself retries a stalled stream after five minutes, and a command may be silent for much longer. */
const SILENCE_LIMIT_MS = { starting: 120_000, thinking: 420_000, inTool: 1_800_000 };
const DEFAULT_TIMEOUT_MS = 3_600_000;
const TICK_MS = 1000;
const STDERR_WAIT_MS = 100;

interface Ending {
  readonly stopped?: TurnOutcome['stopped'];
  readonly breach?: string;
  readonly silentMs: number;
}

/** After any turn that did not end cleanly, the whole process tree is gone by the time this resolves. */
export async function runTurn(resident: Resident, prompt: string, options: TurnOptions): Promise<TurnOutcome> {
  const message = await composeMessage(resident, prompt, options.files ?? []);
  if (resident.turnsSent > 0 && isUsable(resident)) resetTurn(resident);
  const ending = await driveTurn(resident, message, options);

  let verdict = decideVerdict(resident, ending);
  let exitCode = resident.exit?.exitCode ?? null;
  if (!verdict.ok) {
    if (!ending.stopped) {
      // stderr is not ordered against stdout, and the reason may still be on its way.
      exitCode = (await Promise.race([resident.tree.exited, sleep(STDERR_WAIT_MS)]))?.exitCode ?? null;
      verdict = decideVerdict(resident, ending);
    }
    // What agy says to our own signal is no evidence, but its edits and words until then are.
    const said = resident.stderr.text();
    await resident.tree.end();
    if (ending.stopped) verdict = decideVerdict(resident, ending);
    return describe(resident, verdict, ending, { exitCode, stderr: said });
  }
  const outcome = describe(resident, verdict, ending, { exitCode, stderr: resident.stderr.text() });
  resetTurn(resident);
  return outcome;
}

function driveTurn(
  resident: Resident,
  message: string,
  { signal, timeoutMs = DEFAULT_TIMEOUT_MS, onEvent }: TurnOptions,
): Promise<Ending> {
  return new Promise((resolve) => {
    let sent = false;
    let over = false;
    // Counted in ticks, which spares each event a look at the clock and ignores time spent in suspend.
    let silentMs = 0;

    function finish(ending: Omit<Ending, 'silentMs'> = {}): void {
      if (over) return;
      over = true;
      cancelDeadline();
      clearInterval(ticker);
      signal?.removeEventListener('abort', cancel);
      resolve({ ...ending, silentMs });
    }

    function advance(event?: AgyEvent): void {
      if (event) {
        silentMs = 0;
        const found = event.type === 'step' ? findBreach(resident.plan, event) : undefined;
        if (found) finish({ stopped: 'tripwire', breach: found });
        onEvent?.(event);
      }
      const { turn, resumes, exit } = resident;
      if (turn.result || exit) return finish();
      if (sent || over) return;
      // agy would run the prompt in a new conversation if it has lost the one asked for.
      if (resumes && turn.conversationId !== resumes) return turn.conversationId ? finish() : undefined;
      sent = true;
      resident.turnsSent += 1;
      resident.tree.write(encodePrompt(message));
    }

    const cancel = () => finish({ stopped: 'cancelled' });
    const cancelDeadline = setActiveTimeout(() => finish({ stopped: 'deadline' }), Math.min(timeoutMs, MAX_TURN_MS));
    const ticker = setInterval(() => {
      const { accepted, activeTools } = resident.turn;
      silentMs += TICK_MS;
      const limit = SILENCE_LIMIT_MS[!accepted ? 'starting' : activeTools.length > 0 ? 'inTool' : 'thinking'];
      if (silentMs > limit) finish({ stopped: 'deadline' });
    }, TICK_MS);

    resident.listener = advance;
    signal?.addEventListener('abort', cancel);
    if (signal?.aborted) cancel();
    else advance();
  });
}

function decideVerdict(resident: Resident, ending: Ending): Verdict {
  const { turn, exit, unreadable, plan } = resident;
  const verdict = classify({
    turn,
    stderr: resident.stderr.text(),
    exitCode: exit?.exitCode,
    signal: exit?.signal,
    stopped: ending.stopped === 'tripwire' ? 'cancelled' : ending.stopped,
    expectedConversationId: resident.resumes,
    expectsOutput: plan.schema !== undefined,
    now: Date.now(),
  });
  const failed = (failure: Failure): Verdict => ({
    ok: false,
    response: verdict.response,
    warnings: [],
    failure,
    retry: 'no',
  });
  if (ending.breach) return failed({ kind: 'permission', message: ending.breach });
  if (unreadable && !turn.result) return failed({ kind: 'crash', message: unreadable.message });
  if (exit?.error) return failed({ kind: 'crash', message: `agy could not be started (${exit.error.message}).` });
  return verdict;
}

function describe(
  resident: Resident,
  verdict: Verdict,
  ending: Ending,
  left: Pick<TurnOutcome, 'exitCode' | 'stderr'>,
): TurnOutcome {
  const { turn, resumes, turnsSent } = resident;
  resident.listener = undefined;
  const lost = !verdict.ok && verdict.failure.kind === 'context-lost';
  // A process names its conversation before any prompt, and an empty one is not worth continuing.
  const begun = verdict.ok || turn.accepted || turnsSent > 1 || (turn.result?.numTurns ?? 0) > 0;
  return {
    ...verdict,
    conversationId: lost ? undefined : (resumes ?? (begun ? turn.conversationId : undefined)),
    accepted: turn.accepted,
    sideEffects: turn.sideEffects,
    toolsRunning: turn.activeTools.length > 0 || resident.hasSchedule,
    stopped: ending.stopped,
    silentMs: ending.silentMs,
    usage: turn.usage,
    contextTokens: turn.contextTokens,
    numTurns: turn.result?.numTurns ?? 0,
    exitCode: left.exitCode,
    stderr: redact(left.stderr).slice(-2000).toWellFormed(),
  };
}
