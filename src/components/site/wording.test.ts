import { expect, it } from 'vitest';
import { marks } from '../../gradebook/marks.ts';
import { examPercent, percent } from './wording.ts';

it.each([0, 1 / 108, 1 / 8, 0.285, 2 / 3, 0.99, 1])('shows %f as the gradebook does', (share) => {
  expect(percent(share)).toBe(`${marks(share)}%`);
});

it('never rounds up to a whole, or an exam up to its pass mark', () => {
  expect([percent(0.999), examPercent(16 / 22)]).toEqual(['99%', '72%']);
});
