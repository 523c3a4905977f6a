export { packPackage, workspaceRoot } from './pack.ts';
export { isAlive } from './processes.ts';
export { seeded } from './random.ts';
export { readmeExample } from './readme.ts';
export { scratchDir, scratchEnv, writeFiles } from './scratch.ts';
export { testData } from './test-data.ts';
