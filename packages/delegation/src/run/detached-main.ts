/** The process of a detached run. */
import { json } from 'node:stream/consumers';
import { createServices } from '@dsh-gangway/agy-access';
import { tidyUp } from '../tidy.ts';
import type { Handover } from './detach.ts';
import { executeRun } from './execute.ts';

const { job, permission, session, row } = (await json(process.stdin)) as Handover;
const services = createServices({ row, oneShot: true });
const stop = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => stop.abort('host'));

const caller = { cwd: job.task.cwd, session, permission: permission && (() => permission) };
await executeRun(services, job, caller, { signal: stop.signal, isDetached: true }).finally(() => services.close());
await tidyUp(services);
