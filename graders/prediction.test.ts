import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareLines, gradePrediction, splitLines } from './index.ts';

const orders = (outputs, { complete = true, exitCode = 0 } = {}) => ({
  complete,
  orders: outputs.map((text, index) => ({
    stdout: text.split(' '),
    exitCode,
    jitterMs: 0,
    schedule: [index],
  })),
});
const grade = (key, text, guaranteed?) =>
  gradePrediction(key, { kind: 'predict', lines: text ? text.split(' ') : [], guaranteed });

describe('gradePrediction', () => {
  test('accepts every order of a race, and names the one that matched', () => {
    const race = orders(['a b c', 'a c b']);
    expect(grade(race, 'a b c')).toMatchObject({ passed: true, score: 1, reasons: [] });
    expect(grade(race, 'a c b')).toMatchObject({ passed: true, order: { schedule: [1] } });
  });

  test('gives partial credit against the nearest order', () => {
    expect(grade(orders(['a b c d', 'd c b a']), 'd c a b')).toMatchObject({
      passed: false,
      score: 0.75,
      order: { schedule: [1] },
      comparison: { firstDifference: 2 },
      reasons: ['Line 3: you predicted “a”, but the nearest possible order prints “b”.'],
    });
  });

  test.each([
    ['a', 'Line 2: your prediction has ended, but Node prints “b”.'],
    ['a x b', 'Line 2: Node never prints “x”.'],
    ['a a b', 'Line 2: Node prints “a” only once.'],
    ['a b b', 'Line 3: Node prints “b” only once.'],
    ['', 'Line 1: your prediction has ended, but Node prints “a”.'],
  ])('explains “%s”', (answer, reason) => {
    expect(grade(orders(['a b']), answer).reasons).toEqual([reason]);
  });

  test('a near miss never rounds up to full marks', () => {
    const lines = Array.from({ length: 500 }, (_, index) => String(index));
    expect(grade(orders([lines.join(' ')]), lines.slice(1).join(' ')).score).toBe(0.99);
  });

  test('grades whether the order is guaranteed, when that is answered and known', () => {
    expect(grade(orders(['a b']), 'a b', true).passed).toBe(true);
    expect(grade(orders(['a b']), 'a b', false)).toMatchObject({ possible: true, score: 0.8 });
    expect(grade(orders(['a b', 'b a']), 'a b', true).guaranteedRight).toBe(false);
    expect(grade(orders(['a b', 'a b']), 'a b', true).passed).toBe(true);
    expect(grade(orders(['a b'], { complete: false }), 'a b', false).passed).toBe(true);
  });

  test('accepts the error message at the end of a crash, and only of a crash', () => {
    const answer = { kind: 'predict', lines: ['a', 'Error: no route'] } as const;
    expect(gradePrediction(orders(['a'], { exitCode: 1 }), answer).passed).toBe(true);
    expect(gradePrediction(orders(['a']), answer).passed).toBe(false);
    expect(grade(orders(['a'], { exitCode: 1 }), 'a b').reasons).toContain(
      'The process ends with exit code 1.',
    );
  });

  test.each([
    'café\r\nb c\r\n',
    'café\rb c',
    '\uFEFFcafé\nb c',
    '\n\ncafé  \n \t\nb c\t\n\n',
    '  café\n  b c',
    'cafe\u0301\nb\u00A0c',
  ])('a typed answer %j is the same answer', (text) => {
    const key = {
      complete: true,
      orders: [{ ...orders(['']).orders[0], stdout: ['café', '', 'b c '] }],
    };
    expect(gradePrediction(key, { kind: 'predict', lines: splitLines(text) }).passed).toBe(true);
  });
});

test('the rows hold every line once, in order, joined along a longest common subsequence', () => {
  const lcs = (a, b) =>
    a.length && b.length
      ? a[0] === b[0]
        ? 1 + lcs(a.slice(1), b.slice(1))
        : Math.max(lcs(a.slice(1), b), lcs(a, b.slice(1)))
      : 0;
  const lines = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 7 });
  fc.assert(
    fc.property(lines, lines, (predicted, actual) => {
      const { rows, firstDifference } = compareLines(predicted, actual);
      const joined = rows.filter((row) => row.predicted !== null && row.actual !== null);
      expect(rows.flatMap((row) => row.predicted ?? [])).toEqual([...predicted.keys()]);
      expect(rows.flatMap((row) => row.actual ?? [])).toEqual([...actual.keys()]);
      expect(joined.every((row) => predicted[row.predicted] === actual[row.actual])).toBe(true);
      expect(joined).toHaveLength(lcs(predicted, actual));
      const longer = predicted.length > actual.length ? predicted : actual;
      const first = longer.findIndex((_, index) => predicted[index] !== actual[index]);
      expect(firstDifference).toBe(first === -1 ? null : first);
    }),
    { seed: 1, numRuns: 500 },
  );
});
