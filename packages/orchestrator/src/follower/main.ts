/** The process that follows tasks. Each line of its input hands one over, and it ends after the last. */
import { createInterface } from 'node:readline';

// Absent before Node 22. A prompt waits for this process, so its start-up counts.
process.getBuiltinModule('node:module').enableCompileCache?.();

const { followAll } = await import('./follow-task.ts');
await followAll(process.env, createInterface(process.stdin));
// A call to a DSH that hangs must not keep the process.
process.exit();
