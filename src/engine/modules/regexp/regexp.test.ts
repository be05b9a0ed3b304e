import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runBare } from '../../../../tests/support/language.ts';
import { countSearch } from './backtracking.ts';
import { planFor } from './plan.ts';

const { pattern } = fc.letrec<{ pattern: string }>((tie) => ({
  pattern: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(
      'a',
      'b',
      '.',
      '[ab]',
      '[^a]',
      '\\w',
      '\\s',
      '\\b',
      '^',
      '$',
      '\\x61',
      '(?<!b)',
      '\\)',
    ),
    fc.array(tie('pattern'), { minLength: 2, maxLength: 3 }).map((parts) => parts.join('')),
    fc.tuple(tie('pattern'), tie('pattern')).map(([left, right]) => `(${left}|${right})`),
    fc.tuple(fc.constantFrom('=', '!'), tie('pattern')).map(([kind, body]) => `(?${kind}${body})`),
    fc
      .tuple(tie('pattern'), fc.constantFrom('*', '+', '?', '*?', '+?', '{2}', '{1,3}', '{2,}'))
      .map(([body, quantifier]) => `(?:${body})${quantifier}`),
  ),
}));

test('the counter finds a match exactly when the host does', () => {
  const input = fc.string({ unit: fc.constantFrom('a', 'a', 'b', 'A', ' ', '\n'), maxLength: 9 });
  fc.assert(
    fc.property(pattern, fc.constantFrom('', 'i', 'm', 'su'), input, (source, flags, text) => {
      const { matched } = countSearch(planFor(source, flags)!, text, 0, false, false);
      expect(matched).toBe(new RegExp(source, flags).test(text));
    }),
    { seed: 7, numRuns: 3000 },
  );
});

test('each letter more doubles the count', () => {
  const count = (letters: number) =>
    countSearch(planFor('^(a+)+$', '')!, `${'a'.repeat(letters)}!`, 0, false, false).steps;
  expect(count(31) / count(30)).toBeCloseTo(2);
});

test('a heavy search that is left out still gives its result', () => {
  const { lines } = runBare(`
    const slow = /^(a+)+$/g, text = 'a'.repeat(24) + '!';
    log(slow.test(text), slow.lastIndex, text.replace(slow, '') === text, text.match(slow), text.search(slow));`);
  expect(lines).toEqual(['false 0 true null -1']);
});
