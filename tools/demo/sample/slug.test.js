import assert from 'node:assert/strict';
import test from 'node:test';
import { slug } from './slug.js';

await test('joins every word', () => {
  assert.equal(slug('One, Two, Three'), 'one-two-three');
});
