/** What agy reports about itself at no token cost: the quota and the models. */
import type { Block, Bucket } from '@dsh-gangway/quota-client';
import { wholePercent } from '@dsh-gangway/text';
import { query } from '../backend.ts';
import { resetTime, table } from '../terminal/format.ts';
import { outColors as colors, print, printJson, visible, visibleLine } from '../terminal/output.ts';

const BAR_WIDTH = 20;
const BLOCK_REASONS: Record<Block['reason'], string> = {
  empty: 'its quota is used up',
  reserve: 'what is left is kept for your own work (quotaReserve)',
  'recent-failure': 'a recent run hit its limit',
};

export async function quota({ json }: { readonly json?: boolean }): Promise<void> {
  const report = await query('quota', { withModels: false }, 'Asking agy');
  const { blocks, notes } = report;
  if (!report.ok) throw new Error([...notes, ...blocks.map(blockLine)].join(' '));
  if (json) return printJson({ ...(report.quota ?? { groups: [] }), blocks, notes });
  for (const block of blocks) print(colors.red(blockLine(block)));
  print(visible(notes.join('\n')));
  if (report.quota?.groups.length === 0) print('agy reports no quota for this account.');
  for (const { name, buckets } of report.quota?.groups ?? [])
    print(`${colors.bold(visibleLine(name))}\n${table(buckets.map(bucketRow), '  ')}`);
}

export async function models({ json }: { readonly json?: boolean }): Promise<void> {
  const found = await query('models', {}, 'Asking agy');
  if (json) return printJson(found);
  const rows = found.map(({ id, efforts, label }) => [id, efforts.join(', '), label].map(visibleLine));
  print(table([['MODEL', 'EFFORTS', 'NAME'].map(colors.bold), ...rows]));
}

function blockLine({ group, reason, resetAt }: Block): string {
  const reset = resetAt ? ` It resets ${resetTime(resetAt)}.` : '';
  return `Runs on ${visibleLine(group)} are refused: ${BLOCK_REASONS[reason]}.${reset}`;
}

function bucketRow({ name, window, remaining, resetAt, disabled }: Bucket): string[] {
  const label = visibleLine(window || name);
  if (disabled || remaining === undefined) return [label, colors.dim(disabled ? 'does not apply' : 'unknown')];
  const filled = Math.round(remaining * BAR_WIDTH);
  const color = remaining < 0.1 ? colors.red : remaining < 0.3 ? colors.yellow : colors.green;
  return [
    label,
    color('█'.repeat(filled)) + colors.dim('░'.repeat(BAR_WIDTH - filled)),
    `${wholePercent(remaining)}% left`.padStart(9),
    // An unused bucket's reset time only follows the clock.
    resetAt && remaining < 1 ? `resets ${resetTime(resetAt)}` : '',
  ];
}
