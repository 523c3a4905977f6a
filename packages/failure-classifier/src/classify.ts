import type { AgyResult, Turn } from '@dsh-gangway/stream-json';
import { diagnose, type Exit, explainExit, quote, toFailure } from './diagnose.ts';
import { type Markers, readMarkers } from './stderr.ts';
import type { Cause, Retry, Verdict } from './verdict.ts';

/** What one turn left behind. */
export interface Evidence extends Exit {
  readonly turn: Turn;
  /** What agy wrote there during this turn, and during its start-up if this is its first. */
  readonly stderr: string;
  /** The caller ended the turn. */
  readonly stopped?: 'cancelled' | 'deadline';
  /** The conversation that agy was asked to resume. */
  readonly expectedConversationId?: string;
  /** The turn ran with `--json-schema`. */
  readonly expectsOutput?: boolean;
  /** The moment from which a reset time is counted. */
  readonly now?: number | Date;
}

interface Facts extends Evidence {
  readonly markers: Markers;
  /** The cause that agy's error texts point to, whether or not it ended the turn. */
  readonly said?: Cause;
  readonly response: string;
  readonly output: unknown;
  readonly denied: readonly string[];
}

const STOPS = {
  cancelled: { kind: 'cancelled', text: 'The turn was cancelled.' },
  deadline: { kind: 'timeout', text: 'agy did not finish before the deadline.', transient: true },
} as const satisfies Record<string, Cause>;

/** Decides a turn. The answer and the output of tools are never searched for signs of failure. */
export function classify(evidence: Evidence): Verdict {
  const facts = gatherFacts(evidence);
  const { response, output, turn } = facts;
  const cause = findCause(facts);
  const warnings = findWarnings(facts, cause);
  if (!cause) return { ok: true, response, ...(output !== undefined && { output }), warnings };
  return { ok: false, response, warnings, failure: toFailure(cause, evidence.now), retry: chooseRetry(cause, turn) };
}

function gatherFacts(evidence: Evidence): Facts {
  const { result, text, finished } = evidence.turn;
  const markers = readMarkers(evidence.stderr);
  return {
    ...evidence,
    markers,
    said: diagnose([result?.error, ...markers.errors]),
    response: result?.response || text,
    // Without a finish step in this turn, the value is an earlier turn's.
    output: finished ? result?.structuredOutput : undefined,
    denied: [...new Set([...(result?.deniedActions ?? []), ...(markers.deniedAction ? [markers.deniedAction] : [])])],
  };
}

function findCause(facts: Facts): Cause | undefined {
  if (facts.stopped === 'cancelled') return STOPS.cancelled;
  const cause = facts.stopped ? STOPS.deadline : (cutShort(facts) ?? failedOutright(facts));
  // Time runs out while agy waits for a spent quota, and more time would not help.
  if (cause?.kind === 'timeout' && facts.said?.kind === 'quota') return facts.said;
  if (facts.stopped) return cause;
  if (facts.said?.kind === 'account' && cause) return facts.said;
  return lostContext(facts) ?? cause;
}

function lostContext({ turn, expectedConversationId, markers }: Facts): Cause | undefined {
  const comparable = expectedConversationId && turn.conversationId;
  if (comparable ? turn.conversationId === expectedConversationId : !markers.conversationNotFound) return undefined;
  return {
    kind: 'context-lost',
    text: `agy no longer has the conversation${expectedConversationId ? ` ${expectedConversationId}` : ''}.`,
    remedy: 'Start a new one, and give it the context that it needs.',
  };
}

/** A timeout or an interrupt ends the turn whatever `status` says, and `error` may then be an older one. */
function cutShort({ turn: { result }, markers, said }: Facts): Cause | undefined {
  if (result?.finishedReason === 'print_timeout' || markers.printTimeout) {
    const text = said?.kind === 'timeout' ? said.text : markers.printTimeout;
    return { kind: 'timeout', text: text ?? 'agy reached its time limit before it finished.', transient: true };
  }
  if (result?.finishedReason === 'interrupted' || result?.status === 'INTERRUPTED') {
    return { kind: 'cancelled', text: 'agy was interrupted.' };
  }
  return undefined;
}

function failedOutright(facts: Facts): Cause | undefined {
  const { turn, said } = facts;
  const { result } = turn;
  if (!result) return explainExit(said, facts.markers.lastWords, facts);
  if (result.command) {
    return {
      kind: 'invalid-request',
      text: `agy took the prompt for its /${result.command.name} command, so no model saw it.`,
      remedy: 'Pass --disable-slash-commands.',
    };
  }
  if (!result.finishedReason && (result.status === 'SUCCESS' || recovered(facts, result))) return missingAnswer(facts);
  // A signal is reported as an interrupt, so here nobody asked agy to stop.
  const gaveUp = result.status === 'CANCELED' || (said?.kind === 'cancelled' && result.finishedReason === 'error');
  if (gaveUp && (!said || said.kind === 'cancelled'))
    return { kind: 'unknown', text: 'agy cancelled the turn by itself, and gave no reason.', transient: true };
  const kind = result.status === 'INVALID' ? 'invalid-request' : 'unknown';
  if (said) return said.unrecognised ? { ...said, kind } : said;
  return { kind, text: `agy ended the turn unfinished (${result.finishedReason ?? (result.status || 'no status')}).` };
}

/** agy can keep an error in `status` after it got past it, in this turn or an earlier one. */
function recovered({ turn, said }: Facts, result: AgyResult): boolean {
  if (result.status !== 'ERROR' || turn.ending !== 'answer') return false;
  // These strike while the agent waits for background work, after a text that only says so.
  if (said?.kind === 'timeout' || said?.kind === 'cancelled') return false;
  return !said?.cutsAnswer || turn.failedAttempts > 0;
}

function missingAnswer({ turn, said, response, output, denied, expectsOutput }: Facts): Cause | undefined {
  if (output !== undefined) return undefined;
  const silent = response.trim() === '';
  // "I will run the tests now", followed by a refused command, is not an answer.
  if (denied.length > 0 && (silent || expectsOutput || turn.ending === 'work')) {
    return {
      kind: 'permission',
      text: `agy stopped because it needed a permission that it cannot ask for when headless: ${denied.join(', ')}.`,
      remedy: "Allow that in agy's settings, or give it a task that does without.",
    };
  }
  if (turn.ending === 'error') {
    return said ?? { kind: 'unknown', text: "agy's last model call failed, and it gave no reason.", transient: true };
  }
  if (silent && said && said.kind !== 'unknown') return said;
  if (!silent && !expectsOutput) return undefined;
  const missing = expectsOutput ? 'an answer that fits the schema' : 'an answer';
  return { kind: 'empty', text: `agy finished without ${missing}.`, transient: true };
}

function findWarnings({ turn, said, denied, output }: Facts, cause: Cause | undefined): string[] {
  const running = [...new Set(turn.activeTools.map(({ tool }) => tool?.name ?? 'a tool'))];
  // Stopping agy makes it say "interrupted", which is no news.
  const other = said && said.kind !== 'cancelled' && !cause?.text.includes(said.text) ? said : undefined;
  const warnings = [
    cause && other && `agy also reported: ${other.text}`,
    !cause && other && turn.result?.error && `agy answered, but still reports an earlier error: ${other.text}`,
    cause?.kind === 'timeout' && turn.failedAttempts > 0 && `${turn.failedAttempts} of agy's model calls had failed.`,
    cause?.kind !== 'permission' && denied.length > 0 && `agy was denied these permissions: ${denied.join(', ')}.`,
    running.length > 0 && `agy never reported the end of: ${running.join(', ')}. That work may be incomplete.`,
    !cause && output === undefined && turn.ending === 'work' && 'agy ended on a tool step, without a closing answer.',
  ];
  return warnings.filter((warning) => typeof warning === 'string' && warning !== '').map((text) => quote(String(text)));
}

function chooseRetry({ kind, transient }: Cause, turn: Turn): Retry {
  if (!transient) return 'no';
  // After a timeout the same prompt would only run out of time again.
  if (!turn.sideEffects && !(kind === 'timeout' && turn.accepted)) return 'resend';
  return turn.conversationId ? 'continue' : 'no';
}
