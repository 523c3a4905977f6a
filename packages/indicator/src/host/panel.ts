/** The operations behind the panel. This file brings in the core. */
import { createDelegation } from '@dsh-gangway/delegation';
import type { Dsh } from '@dsh-gangway/dsh-compat';
import { gangwayHome } from '@dsh-gangway/store';
import type { Operations } from '../wire.ts';
import { actingOperations } from './acting.ts';
import type { Handlers } from './operation.ts';
import { readingOperations } from './reading.ts';

export interface Panel {
  readonly operations: Handlers<keyof Operations>;
  close(): Promise<void>;
}

export function createPanel(dsh: Dsh, options: { env: NodeJS.ProcessEnv; row?: object }): Panel {
  const backend = createDelegation(options);
  const host = { dsh, backend, home: gangwayHome(options.env) };
  return { operations: { ...readingOperations(host), ...actingOperations(host) }, close: () => backend.close() };
}
