import { join } from 'node:path';

/** A path among other projects' recordings and schemas, or undefined where there are none and their tests are skipped. */
export function testData(...segments: string[]): string | undefined {
  const root = process.env.GANGWAY_TEST_DATA;
  return root ? join(root, ...segments) : undefined;
}
