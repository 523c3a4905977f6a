/** How each ending of a turn shows on stdout, on stderr and in the exit code, by version. */
import { since } from './context.ts';
import { printError, printResult, type Result, warn, withTotal } from './output.ts';
import type { Session } from './session.ts';
import type { Ending, Turn } from './steps.ts';

export function printConversationResult({ format, conversation }: Session, fields: Partial<Result>): void {
  const { id, numTurns, usage } = conversation;
  printResult(format, { conversation_id: id, num_turns: numTurns, usage: withTotal(usage), ...fields });
}

/** Prints the result, and returns the exit code that a run with its prompt in argv would have. */
export function reportEnding(turn: Turn, ending: Ending): number {
  const { session, response } = turn;
  const print = (fields: Partial<Result>) => printConversationResult(session, { response, ...fields });
  switch (ending.kind) {
    case 'done':
      print({
        ...(turn.leftoverError && !since('1.5.13') && { status: 'ERROR', error: turn.leftoverError }),
        structured_output: turn.output,
        json_schema: session.schema,
      });
      return 0;
    case 'empty':
      print({});
      warn('warning: run ended with no output and no recorded error');
      return 0;
    case 'denied': {
      const { action } = ending;
      const display_name = action === 'command' ? 'RunCommand' : action;
      print({ denied_actions: since('1.1.27') ? [{ action, display_name }] : undefined });
      warn(
        `jetski: no output produced — a tool required the "${action}" permission that headless mode cannot prompt for, so it was auto-denied.`,
      );
      return 0;
    }
    case 'canceled':
      print({ status: 'CANCELED' });
      return 3;
    case 'interrupted':
      print({ status: 'ERROR', error: 'interrupted', finished_reason: 'interrupted' });
      printError({ error: 'interrupted', early: true });
      return 1;
    case 'failed': {
      const { error, early } = ending.failure;
      print({ status: 'ERROR', error, finished_reason: early ? undefined : 'error' });
      printError(ending.failure);
      return early || !since('1.2.6') ? 1 : 3;
    }
    case 'timeout':
      return reportTimeout(session, print);
  }
}

function reportTimeout({ flags, resident }: Session, print: (fields: Partial<Result>) => void): number {
  if (!since('1.1.28')) {
    print({ status: 'ERROR', error: 'timeout waiting for response' });
    return 1;
  }
  const error = `print timeout after ${flags['print-timeout'] ?? '5m0s'} with turn in progress; returning partial output`;
  const isError = since('1.5.0') && !resident;
  print({ finished_reason: 'print_timeout', ...(isError && { status: 'ERROR', error }) });
  warn(`[agy] ${error}`);
  if (isError) printError({ error, status: 'DEADLINE_EXCEEDED' }, { retryable: false, reason: 'print_timeout' });
  return isError ? 3 : 0;
}
