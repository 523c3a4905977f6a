export { gate } from './gate.ts';
export { holdOpen } from './locks.ts';
export { packPackage, workspaceRoot } from './pack.ts';
export { postRoute } from './post.ts';
export { isAlive } from './processes.ts';
export { seeded } from './random.ts';
export { readmeExample } from './readme.ts';
export { scratchDir, scratchEnv, writeFiles } from './scratch.ts';
export { testData } from './test-data.ts';
