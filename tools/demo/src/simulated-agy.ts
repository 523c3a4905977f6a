/** What the simulated agy does with any message: the one fix that it knows. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReplyFunction } from '@dsh-gangway/agy-sim';

const FILE = 'median.js';
const FAULT = 'toSorted()';
const FIX = 'toSorted((a, b) => a - b)';
const CAUSE = `In ${FILE}, ${FAULT} orders numbers as text, so 10 comes before 9.`;

/** Long enough to watch a step in the page. */
const PAUSE = { sleep: 400 };

const reply: ReplyFunction = ({ cwd, agentBody }) => {
  // Read-only runs and the provider give agy an agent of their own, which cannot edit.
  if (agentBody) return `(Simulated agy) The only thing I know is the sample's fault. ${CAUSE}`;
  const path = join(cwd, FILE);
  if (!existsSync(path) || !readFileSync(path, 'utf8').includes(FAULT)) {
    return `(Simulated agy) The only thing I know is one fix to ${FILE}, and that fault is not here.`;
  }
  return [
    { read: 'median.test.js' },
    PAUSE,
    { read: FILE },
    PAUSE,
    { edit: FILE, find: FAULT, replace: FIX },
    PAUSE,
    { say: `(Simulated agy) ${CAUSE} It is now ${FIX}.` },
  ];
};

export default reply;
