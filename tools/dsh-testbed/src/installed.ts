/** Which DSH is installed, and so which of its faces the tests can meet. */
import { createRequire } from 'node:module';

const { version } = createRequire(import.meta.url)('@deepseek-ai/dsh/package.json');

/** The doubles stand on this version. On any other, the tests meet the real thing in their place. */
export const IS_RC8 = version === '0.1.0-rc.8';

/** Makes rc.8 behind both doubles stand in for a later DSH, to try the test bed's side of such a run. */
export const IS_REHEARSAL = IS_RC8 && process.env.GANGWAY_REHEARSE_LATER_DSH === '1';

export type Generation = 'rc.8' | 'later';
export type Protocol = 'legacy' | 'gateway';

const HAS_BOTH = IS_RC8 && !IS_REHEARSAL;
export const GENERATIONS: readonly Generation[] = HAS_BOTH ? ['rc.8', 'later'] : ['later'];
export const PROTOCOLS: readonly Protocol[] = HAS_BOTH ? ['legacy', 'gateway'] : ['gateway'];
