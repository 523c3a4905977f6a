/** `pnpm bench [suite...]` prints the table of docs/benchmarks.md. Run it on a machine that is otherwise idle. */
import { cpus } from 'node:os';
import { setup } from '@dsh-gangway/test-kit/global-setup';
import { bridge } from './suites/bridge.ts';
import { turns } from './suites/turns.ts';
import { history } from './suites/history.ts';
import { features } from './suites/features.ts';
import { parallel } from './suites/parallel.ts';
import { indicator } from './suites/indicator.ts';
import { orchestrator } from './suites/orchestrator.ts';
import { plugins } from './suites/plugins.ts';
import { provider } from './suites/provider.ts';
import { soak } from './suites/soak.ts';
import { start } from './suites/start.ts';
import { streams } from './suites/streams.ts';
import type { Suite } from './support/measure.ts';

const SUITES: Record<string, Suite> = {
  start,
  turns,
  parallel,
  history,
  features,
  streams,
  plugins,
  provider,
  indicator,
  bridge,
  orchestrator,
  soak,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const suites = names.flatMap((name) => SUITES[name] ?? []);
if (suites.length < names.length) {
  console.error(`There is no such suite; choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

process.on('exit', setup());
console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}. agy is simulated.\n`);
console.log('| Work | Gangway | Baseline | Figure | Target |\n|---|---|---|---|---|');
for (const suite of suites) {
  for await (const { work, ours, baseline = '', figure = '', target, met } of suite()) {
    console.log(
      `| ${work} | ${ours} | ${baseline} | ${figure} | ${target ? `${target}, ${met ? 'met' : '**missed**'}` : ''} |`,
    );
  }
}
