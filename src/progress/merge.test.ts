import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { draftOf, mergeProgress } from './merge.ts';

const pool = Array.from({ length: 8 }, (_, index) => attempt({ at: index % 3 }));
const draft = fc.record({
  exercise: fc.constantFrom('a', 'b'),
  device: fc.constantFrom('laptop', 'phone'),
  at: fc.nat(2),
  code: fc.constantFrom('x', 'y'),
  hints: fc.nat(1),
  solutionViewed: fc.boolean(),
});
const progress = fc.record({ attempts: fc.shuffledSubarray(pool), drafts: fc.array(draft) });

test('merging gives one result, in any order or grouping and however often it is repeated', () => {
  fc.assert(
    fc.property(progress, progress, progress, (a, b, c) => {
      const merged = mergeProgress(a, b, c);
      expect(mergeProgress(c, mergeProgress(b, a))).toEqual(merged);
      expect(mergeProgress(merged, a, merged)).toEqual(merged);
      expect(new Set(merged.attempts)).toEqual(new Set([a, b, c].flatMap((one) => one.attempts)));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('the latest draft is shown, with the help taken on any device, and the other is kept', () => {
  const laptop = { exercise: 'a', device: 'l', at: 1, code: 'old', hints: 2, solutionViewed: true };
  const phone = { exercise: 'a', device: 'p', at: 2, code: 'new', hints: 0, solutionViewed: false };
  const merged = mergeProgress({ drafts: [phone] }, { drafts: [laptop] });
  expect(draftOf(merged, 'a')).toMatchObject({ code: 'new', hints: 2, solutionViewed: true });
  expect(merged.drafts).toEqual([laptop, phone]);
});

test('a name comes from the first part that has one', () => {
  const parts = [{ learner: { name: '' } }, { learner: { name: 'A' } }, { learner: { name: 'B' } }];
  expect(mergeProgress(...parts).learner).toEqual({ name: 'A' });
});
