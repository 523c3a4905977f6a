/** The host half. At DSH's boot it only registers its route; the core is loaded when a panel first opens. */
import { safeApply, safely, userEnvironment } from '@dsh-gangway/dsh-compat';
import { longPoll, type Operation, serveRoute } from '@dsh-gangway/dsh-compat/route';
import { gangwayHome, saveFeatureReport } from '@dsh-gangway/store/status';
import { followStatus } from './host/feed.ts';
import type { Panel } from './host/panel.ts';
import { readSession } from './host/session.ts';
import { viewFor } from './host/view.ts';
import { type Operations, ROUTE, type View } from './wire.ts';

const PANEL_OPERATIONS: readonly (keyof Operations)[] = [
  'runs',
  'held',
  'run',
  'text',
  'changes',
  'diff',
  'quota',
  'stop',
  'act',
  'steer',
];

export const name = 'gangway-indicator';

export const apply = safeApply<object>((dsh, row) => {
  const env = userEnvironment(dsh, process.env);
  const home = gangwayHome(env);
  dsh.features.reportTo((findings) => saveFeatureReport(home, { plugin: 'indicator', ...findings }));

  const feed = followStatus(home);
  let readBlock: Promise<() => Promise<View['block']>> | undefined;
  const status = longPoll({
    watch: feed.watch,
    async read(input): Promise<View> {
      const session = readSession(dsh, String((input as { sessionId?: unknown } | null)?.sessionId));
      const view = { ...viewFor(feed.read(), session), historyMark: feed.historyMark() };
      if (!view.isAgyFirst || view.projects[0]?.state !== 'idle') return view;
      readBlock ??= import('./host/block.ts').then(({ blockReader }) => blockReader({ env, row }));
      return { ...view, block: await (await readBlock)() };
    },
  });

  // The lights need none of the core, and many pages never open the panel.
  let panel: Promise<Panel> | undefined;
  const viaPanel =
    (operation: keyof Operations): Operation =>
    async (input, signal) => {
      panel ??= import('./host/panel.ts').then(({ createPanel }) => createPanel(dsh, { env, row }));
      return (await panel).operations[operation](input, signal);
    };

  serveRoute(dsh, ROUTE, { status, ...Object.fromEntries(PANEL_OPERATIONS.map((each) => [each, viaPanel(each)])) });
  dsh.ctx.effect(() => () => {
    feed.stop();
    safely(dsh, 'closing', async () => (await panel)?.close());
  });
});
