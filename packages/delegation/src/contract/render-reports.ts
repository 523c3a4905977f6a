/** The status and the quota as text for a model. */
import type { QuotaReport } from '@dsh-gangway/agy-access';
import type { RunRow } from '@dsh-gangway/history';
import { fitLines } from '@dsh-gangway/history/text';
import type { Bucket, Model } from '@dsh-gangway/quota-client';
import type { ProjectStatus, Status } from '@dsh-gangway/store/status';
import { keyValueLine, oneLine, wholePercent } from '@dsh-gangway/text';
import type { StatusReport } from './backend.ts';

const LIST_BYTES = 8000;

/** No line speaks of two projects, so among several the first has only the totals. */
export function renderStatus({ status, cwd, runs }: StatusReport): string {
  const words = ({ state, running, current, lastStatus, lastConversationId, updatedAt }: Status | ProjectStatus) =>
    keyValueLine({ state, running, current, lastStatus, lastConversationId, updatedAt });
  const project = (each: ProjectStatus) => {
    const { project, state, activities, trail } = each;
    return [
      `${keyValueLine({ project })} ${words(each)}`,
      ...activities.map(
        ({ id, kind, state, current, partOf }) => `  ${keyValueLine({ [kind]: id, state, current, partOf })}`,
      ),
      ...(trail.length > 0 && (state !== 'idle' || project === cwd) ? [`  trail: ${trail.join(' → ')}`] : []),
    ].join('\n');
  };
  return [
    status.projects.length > 1 ? keyValueLine({ state: status.state, running: status.running }) : words(status),
    ...fitLines(status.projects, project, LIST_BYTES),
    ...(runs.length > 0 ? [`The last runs in ${cwd}:`, ...fitLines(runs, renderRow, LIST_BYTES)] : []),
  ].join('\n');
}

function renderRow({
  runId,
  agent,
  status,
  conversationId,
  files,
  undoneFiles,
  heldFiles,
  fate,
  title,
}: RunRow): string {
  return `  ${keyValueLine({
    run: runId,
    agent: agent === 'agy' ? undefined : agent,
    status,
    conversation: conversationId ?? undefined,
    files,
    undone: undoneFiles || undefined,
    held: heldFiles || undefined,
    work: fate,
    task: oneLine(title, 60),
  })}`;
}

export function renderQuota({ ok, quota, blocks, models, notes }: QuotaReport, summary = false): string {
  const groups = (quota?.groups ?? []).map(({ name, buckets }) => {
    const tightest = buckets
      .filter(({ disabled }) => !disabled)
      .sort((a, b) => (a.remaining ?? 1) - (b.remaining ?? 1));
    return `${name}: ${(summary ? tightest.slice(0, 1) : buckets).map(renderBucket).join('; ')}`;
  });
  const model = ({ id, family, efforts }: Model) => keyValueLine({ model: id, family, efforts: efforts.join(',') });
  const header = keyValueLine({ status: ok ? 'SUCCESS' : 'ERROR', readAt: quota?.readAt });
  const refused = blocks.map(({ group, reason, resetAt }) => keyValueLine({ blocked: group, reason, reset: resetAt }));
  return [header, ...notes, ...refused, ...groups, ...models.map(model)].join('\n');
}

function renderBucket({ name, window, remaining, resetAt, disabled }: Bucket): string {
  if (disabled) return `${window || name} does not apply`;
  const left = remaining === undefined ? 'unknown' : `${wholePercent(remaining)}% left`;
  // An unused bucket's reset time only follows the clock.
  return `${window || name} ${left}${resetAt && remaining !== 1 ? `, resets ${resetAt}` : ''}`;
}
