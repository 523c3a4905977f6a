/** Everything other than a run, as text for a model. */
import type { Bucket, Model } from '@dsh-gangway/quota-client';
import type { ProjectStatus, Status } from '@dsh-gangway/store/status';
import { keyValueLine, oneLine, wholePercent } from '@dsh-gangway/text';
import { fitLines, renderChanges } from './render.ts';
import type { Finding, QuotaReport, UndoResult } from './results.ts';

const LIST_BYTES = 12_000;

export function renderStatus(status: Status): string {
  const words = ({ state, running, current, lastStatus, lastConversationId, updatedAt }: Status | ProjectStatus) =>
    keyValueLine({ state, running, current, lastStatus, lastConversationId, updatedAt });
  const project = (each: ProjectStatus, withTrail: boolean) =>
    [
      `${keyValueLine({ project: each.project })} ${words(each)}`,
      ...each.activities.map(({ id, kind, state, current }) => `  ${keyValueLine({ [kind]: id, state, current })}`),
      ...(withTrail && each.trail.length > 0 ? [`  trail: ${each.trail.join(' → ')}`] : []),
    ].join('\n');
  const lines = fitLines(
    status.projects,
    (each) => project(each, each === status.projects[0] || each.state !== 'idle'),
    LIST_BYTES,
  );
  return [words(status), ...lines].join('\n');
}

export function renderQuota({ ok, quota, models, notes }: QuotaReport, summary = false): string {
  const groups = (quota?.groups ?? []).map(({ name, buckets }) => {
    const tightest = buckets
      .filter(({ disabled }) => !disabled)
      .sort((a, b) => (a.remaining ?? 1) - (b.remaining ?? 1));
    return `${name}: ${(summary ? tightest.slice(0, 1) : buckets).map(renderBucket).join('; ')}`;
  });
  const model = ({ id, family, efforts }: Model) => keyValueLine({ model: id, family, efforts: efforts.join(',') });
  const header = keyValueLine({ status: ok ? 'SUCCESS' : 'ERROR', readAt: quota?.readAt });
  return [header, ...notes, ...groups, ...models.map(model)].join('\n');
}

function renderBucket({ name, window, remaining, resetAt, disabled }: Bucket): string {
  if (disabled) return `${window || name} does not apply`;
  const left = remaining === undefined ? 'unknown' : `${wholePercent(remaining)}% left`;
  // An unused bucket's reset time only follows the clock.
  return `${window || name} ${left}${resetAt && remaining !== 1 ? `, resets ${resetAt}` : ''}`;
}

export function renderUndo({ status, runId, files, message, warnings }: UndoResult): string {
  return [
    keyValueLine({ status, run: runId, files: files.length }),
    message,
    ...warnings.map((warning) => `Warning: ${oneLine(warning, 400)}`),
    renderChanges(files, LIST_BYTES),
    status === 'NEEDS_CONFIRMATION' && 'Next: call again with paths, or with all if none of these holds work to keep.',
  ]
    .filter(Boolean)
    .join('\n');
}

export function renderFindings(findings: readonly Finding[]): string {
  return findings.map(({ level, name, message }) => `[${level}] ${name}: ${message}`).join('\n');
}
