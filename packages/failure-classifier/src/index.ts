export { classify, type Evidence } from './classify.ts';
export { redact } from './redact.ts';
export { classifyReport, type ReportEvidence } from './report.ts';
export type { Failure, FailureKind, Retry, Verdict } from './verdict.ts';
