// Readies the checkout for `npm start`, and shows what pnpm and Nx say only if they fail.
// Plain JavaScript, since it runs on the user's own Node, before anything is installed.
import { spawnSync } from 'node:child_process';

const STEPS = ['pnpm install --frozen-lockfile', 'pnpm build --projects tag:npm:dsh-plugin,agy-sim'];

console.log('Installing and building. The first time takes a minute.');
for (const step of STEPS) {
  const { status, stdout, stderr } = spawnSync(step, { shell: true, encoding: 'utf8', maxBuffer: Infinity });
  if (status === 0) continue;
  console.error(`${stdout}${stderr}\n"${step}" failed. Mend what it names above, and run "npm start" again.`);
  process.exit(1);
}
