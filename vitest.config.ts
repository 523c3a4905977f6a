import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Tests start DSH and the simulator thousands of times, and this spares each start its compiling.
process.env.NODE_COMPILE_CACHE ??= join(tmpdir(), 'gangway-test-compile-cache');

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: fileURLToPath(new URL('tools/test-kit/src/global-setup.ts', import.meta.url)),
    // Tests drive real processes on machines that may be busy. These limits only catch hangs.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    maxWorkers: 2,
  },
});
