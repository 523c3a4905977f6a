import { seeded } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { shortNames } from '../src/page/short-names.ts';

it('keeps the part in which names differ', () => {
  expect(shortNames(['customer-portal-frontend', 'customer-portal-backend', 'documentation-site', 'shop'], 12)).toEqual(
    ['…frontend', '…backend', 'documentati…', 'shop'],
  );
});

it('never gives two names one label, nor cuts a character', () => {
  const random = seeded(1);
  const pieces = ['a', 'customer', '-', '/', '门户', '🙂', 'frontend'];
  const name = () =>
    Array.from({ length: 1 + Math.floor(random() * 9) }, () => pieces[Math.floor(random() * pieces.length)]).join('');
  for (let round = 0; round < 500; round++) {
    const stem = name();
    const names = [...new Set([stem, stem + name(), stem + name(), name() + stem, name()])];
    const labels = shortNames(names, 12);
    expect(new Set(labels).size).toBe(names.length);
    expect(labels.join('').isWellFormed()).toBe(true);
  }
});
