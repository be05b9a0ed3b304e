import type { Attempt } from '../../src/schemas/index.ts';

let serial = 0;

/** A passed prediction, later than the one made before it. */
export function attempt(fields: Partial<Attempt> = {}): Attempt {
  serial += 1;
  return {
    id: `attempt-${serial}`,
    at: 1_800_000_000_000 + serial,
    exercise: 'tick-first',
    concepts: ['ticks'],
    context: { kind: 'chapter' },
    answer: { kind: 'predict', lines: ['a', 'b'] },
    passed: true,
    score: 1,
    hints: 0,
    solutionViewed: false,
    ...fields,
  };
}
