/** What the simulated agy does with any message: the fixes that it knows, or those whose files the message names. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReplyFunction } from '@dsh-gangway/agy-sim';

const FIXES = [
  {
    file: 'median.js',
    find: 'toSorted()',
    replace: 'toSorted((a, b) => a - b)',
    cause: 'In median.js, toSorted() orders numbers as text, so 10 comes before 9.',
  },
  {
    file: 'slug.js',
    find: '/\\W+/,',
    replace: '/\\W+/g,',
    cause: 'In slug.js, the pattern lacks the g flag, so it joins only the first two words.',
  },
];

/** Long enough to watch a step in the page. */
const PAUSE = { sleep: 400 };

const reply: ReplyFunction = ({ text, cwd, agentBody }) => {
  const named = FIXES.filter(({ file }) => text.includes(file));
  const fixes = (named.length > 0 ? named : FIXES).filter(({ file, find }) => {
    const path = join(cwd, file);
    return existsSync(path) && readFileSync(path, 'utf8').includes(find);
  });
  // Read-only runs and the provider give agy an agent of their own, which cannot edit.
  if (agentBody) return `(Simulated agy) I know only the sample's faults. ${FIXES.map(({ cause }) => cause).join(' ')}`;
  if (fixes.length === 0) return "(Simulated agy) I know only the sample's faults, and they are not here.";
  return [
    ...fixes.flatMap(({ file, find, replace }) => [{ read: file }, PAUSE, { edit: file, find, replace }, PAUSE]),
    { say: `(Simulated agy) ${fixes.map(({ cause }) => cause).join(' ')} That is fixed.` },
  ];
};

export default reply;
