import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRoster } from './read-roster.ts';
import { nameOf, ROSTER_LIMITS } from './roster.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/rosters/${name}.csv`, 'utf8');
const read = (text: string | Buffer) => readRoster(Buffer.from(text), 'roster.csv');
const content = (text: string) => {
  const { rows, ...rest } = read(text);
  return { ...rest, rows: rows.map(({ cells }) => cells) };
};

test('a Canvas export gives its learners, without the rows about assignments', () => {
  const { format, rows } = read(fixture('canvas'));
  expect(format).toBe('canvas');
  expect(rows.map(nameOf)).toEqual(['One, Learner', 'Two, Learner', 'Thrée, Learner']);
  expect(rows[1]).toEqual({
    line: 5,
    cells: { name: 'Two, Learner', id: '102', studentId: '00502', login: 'ltwo', group: 'Morning' },
    grades: [],
  });
});

test('a Moodle export is told from a plain list, in another language too', () => {
  expect(read(fixture('moodle')).format).toBe('moodle');
  expect(read(fixture('plain')).format).toBe('plain');
  expect(read('Name,ID,Section,Email\nLearner One,1,A,one@example.edu').format).toBe('plain');
  const german = read(
    'Vorname;Nachname;ID-Nummer;Institution;Abteilung;E-Mail-Adresse\nLearner;One;1;;;one@example.edu',
  );
  expect(german).toMatchObject({
    format: 'moodle',
    rows: [{ cells: { lastName: 'One', email: 'one@example.edu' } }],
  });
});

describe.each(['canvas', 'moodle', 'plain'])('%s, as people save it', (name) => {
  test('reads alike whatever the separator, title, case, empty rows or column order', () => {
    const clean = content(fixture(name));
    const [headings, ...body] = parse(fixture(name)) as [string[], ...string[][]];
    const indexes = headings.map((_, index) => index);
    const saving = fc.record({
      order: fc.shuffledSubarray(indexes, { minLength: indexes.length }),
      delimiter: fc.constantFrom(',', ';', '\t'),
      ending: fc.constantFrom('\n', '\r\n', '\r'),
      mark: fc.constantFrom('', '\uFEFF'),
      title: fc.constantFrom(
        [],
        [['Students']],
        [['Node course, "spring"'], [''], ['Name', 'Node course']],
      ),
      recase: fc.constantFrom<'toUpperCase' | 'toLowerCase'>('toUpperCase', 'toLowerCase'),
      quoted: fc.boolean(),
      padded: fc.boolean(),
      gaps: fc.boolean(),
    });
    fc.assert(
      fc.property(
        saving,
        ({ order, delimiter, ending, mark, title, recase, quoted, padded, gaps }) => {
          const table = [headings.map((heading) => heading[recase]()), ...body]
            .map((row) => order.map((index) => (padded ? ` ${row[index]} ` : row[index])))
            .flatMap((row) => (gaps ? [row, row.map(() => ''), []] : [row]));
          const text = stringify([...title, ...table], {
            delimiter,
            record_delimiter: ending,
            quoted,
          });
          expect(content(mark + text)).toEqual(clean);
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  });
});

test('a list with no headings works, as typed or as copied from a mail program', () => {
  const { rows } = read(
    'Learner One,one@example.edu\n\n"Learner Two" <two@example.edu>\nthree@example.edu\n',
  );
  expect(rows.map(({ cells }) => cells)).toEqual([
    { name: 'Learner One', email: 'one@example.edu' },
    { name: 'Learner Two', email: 'two@example.edu' },
    { name: '', email: 'three@example.edu' },
  ]);
});

test('a rule or a code fence is no learner', () => {
  expect(content(`\`\`\`csv\n${fixture('plain')}---\n\`\`\`\n`)).toEqual(content(fixture('plain')));
});

test.each([
  ['nothing', '\n \n', 'It is empty.'],
  ['only headings', 'name,email\n', 'headings but no learners'],
  ['unknown headings', 'Who,Where\nLearner One,Here\n', 'no row of headings'],
  ['an unquoted comma', 'name,email\nOne, Learner,one@example.edu\n', 'Line 2 has more cells'],
  [
    'an open quote',
    'name,email\nLearner One,one@example.edu\n"Learner Two,two@example.edu\n',
    'line 3 is never closed',
  ],
  ['a rounded id', 'name,id\nLearner One,1.23457E+11\n', 'rounded the id on line 2'],
  ['another encoding', Buffer.from('name\nThrée', 'latin1'), 'CSV UTF-8'],
  [
    'too many rows',
    `email\n${'a@example.edu\n'.repeat(ROSTER_LIMITS.rows + 1)}`,
    'more than 10000',
  ],
  ['too many bytes', Buffer.alloc(ROSTER_LIMITS.bytes + 1, 'a'), 'limit of 10 MB'],
])('%s is refused by its cause', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
  expect(() => read(text)).toThrow('roster.csv');
});
