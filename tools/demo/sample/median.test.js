import assert from 'node:assert/strict';
import test from 'node:test';
import { median } from './median.js';

await test('takes the mean of the two middle values', () => {
  assert.equal(median([4, 1, 3, 2]), 2.5);
});

await test('orders numbers by size', () => {
  assert.equal(median([10, 9, 30]), 10);
});
