/** The tests that rely on nothing that only rc.8 has, such as its page, its files on disk or dynamic plugins. */
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    ...base.test,
    include: [
      'tools/dsh-testbed/test/testbed.test.ts',
      'packages/dsh-host/test/host.test.ts',
      'packages/dsh-compat/test/plugin.test.ts',
      'packages/orchestrator/test/{tasks,subagents,requests,sessions}.test.ts',
      'packages/preset/test/tools.test.ts',
      'packages/provider-adapter/test/limits.test.ts',
    ],
  },
});
