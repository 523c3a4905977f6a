/** What agy reports about itself at no token cost: the quota and the models. */
import {
  createServices,
  installedAgy,
  listModels,
  readyAgy,
  reportQuota,
  type Services,
} from '@dsh-gangway/delegation';
import type { Bucket } from '@dsh-gangway/quota-client';
import { wholePercent } from '@dsh-gangway/text';
import { resetTime, table } from '../terminal/format.ts';
import { outColors as colors, print, printJson, visible, visibleLine } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';

const BAR_WIDTH = 20;

export function quota({ json }: { readonly json?: boolean }): Promise<void> {
  return withServices(async (services) => {
    const report = await withProgress('Asking agy', async () => reportQuota(services, await readyAgy(services), false));
    if (!report.ok) throw new Error(report.notes.join(' '));
    if (json) return printJson({ ...(report.quota ?? { groups: [] }), notes: report.notes });
    print(visible(report.notes.join('\n')));
    if (report.quota?.groups.length === 0) print('agy reports no quota for this account.');
    for (const { name, buckets } of report.quota?.groups ?? [])
      print(`${colors.bold(visibleLine(name))}\n${table(buckets.map(bucketRow), '  ')}`);
  });
}

export function models({ json }: { readonly json?: boolean }): Promise<void> {
  return withServices(async (services) => {
    const installed = await installedAgy(services, await services.config());
    const report = await withProgress('Asking agy', () => listModels(services, installed));
    if (!report.ok) throw new Error(`The models cannot be listed: ${report.failure.message}`);
    if (json) return printJson(report.value);
    const rows = report.value.map(({ id, efforts, label }) => [id, efforts.join(', '), label].map(visibleLine));
    print(table([['MODEL', 'EFFORTS', 'NAME'].map(colors.bold), ...rows]));
  });
}

async function withServices(use: (services: Services) => Promise<void>): Promise<void> {
  const services = createServices({ oneShot: true });
  await use(services).finally(() => services.close());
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
