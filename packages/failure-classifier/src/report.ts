import type { AgyResult } from '@dsh-gangway/stream-json';
import { diagnose, type Exit, explainExit, toFailure } from './diagnose.ts';
import { readMarkers } from './stderr.ts';
import type { Failure } from './verdict.ts';

/** What a report command such as `agy usage --json` left behind. */
export interface ReportEvidence extends Exit {
  readonly result?: AgyResult;
  readonly stderr: string;
  readonly now?: number | Date;
}

/** Why a report command failed, or undefined if it gave its report. */
export function classifyReport(evidence: ReportEvidence): Failure | undefined {
  const { result, stderr, now } = evidence;
  if (result?.status === 'SUCCESS' && result.command && result.numTurns === 0) return undefined;
  const { errors, lastWords } = readMarkers(stderr);
  const said = diagnose([result?.error, ...errors]);
  if (!result && (said || evidence.exitCode !== 0)) return toFailure(explainExit(said, lastWords, evidence), now);
  if (said) return toFailure(said, now);
  if (result && result.numTurns > 0) {
    return toFailure({ kind: 'outdated', text: 'agy sent the command to a model.', remedy: 'Run "agy update".' });
  }
  return toFailure({ kind: !result || result.status === 'SUCCESS' ? 'empty' : 'unknown', text: 'agy gave no report.' });
}
