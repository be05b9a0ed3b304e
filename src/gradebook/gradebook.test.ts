import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import type { Attempt, Learner } from '../schemas/index.ts';
import {
  exercisesCsv,
  gradesCsv,
  makeGradebook,
  readRoster,
  rosterOf,
  type Plan,
  type Work,
} from './index.ts';

const OUTLINE = {
  chapters: [
    { slug: 'ticks', title: 'Ticks', exercises: ['a', 'b'] },
    { slug: 'timers', title: 'Timers', exercises: ['c'] },
  ],
};
const fixture = (name: string) => readFileSync(`tests/fixtures/rosters/${name}.csv`, 'utf8');
const work = (learner: Learner, attempts: Attempt[] = [], source = 'file.json'): Work => ({
  source,
  learner,
  attempts,
});
const exam = (sitting: string, at: number, passed: boolean[]) =>
  passed.map((right, index) =>
    attempt({
      exercise: `q${index}`,
      at,
      passed: right,
      context: { kind: 'exam', sitting, questions: 4 },
    }),
  );

const ONE = work({ email: 'ONE@example.edu ' }, [
  attempt({ exercise: 'a', at: 10, passed: false, score: 0.5 }),
  attempt({ exercise: 'a', at: 200, hints: 2 }),
  attempt({ exercise: 'c', at: 20, solutionViewed: true }),
  ...exam('first', 30, [true, false]),
  ...exam('second', 300, [true, true, true, false]),
]);

function grade(roster: string, works: Work[], plan: Partial<Plan> = {}, outline = OUTLINE) {
  const gradebook = makeGradebook(readRoster(Buffer.from(roster), 'roster.csv'), works, outline, {
    count: 'completion',
    assignments: [],
    ...plan,
  });
  const csv = [...gradesCsv(gradebook)].join('');
  const notes = (kind: string) =>
    gradebook.notes.filter((note) => note.kind === kind).map(({ message }) => message);
  return { gradebook, csv, notes, rows: parse<Record<string, string>>(csv, { columns: true }) };
}

describe('figures', () => {
  const assignments = ['ticks', 'timers', 'exam'].map((item) => ({ item, due: 100 }));

  test('completion and first attempt stand apart, with the exam and the marks beside them', () => {
    expect(grade(fixture('plain'), [ONE], { assignments }).rows[0]).toEqual({
      Name: 'Learner One',
      Email: 'one@example.edu',
      ID: '00501',
      Group: 'Morning',
      'Ticks - completion': '50',
      'Ticks - first attempt': '25',
      'Timers - completion': '100',
      'Timers - first attempt': '0',
      Exam: '75',
      'All chapters - completion': '67',
      'All chapters - first attempt': '17',
      Grade: '67',
      Late: '2',
      Hints: '2',
      'Solutions viewed': '1',
    });
  });

  test('when first attempts count, so does the first exam, and neither was late', () => {
    const [row] = grade(fixture('plain'), [ONE], { assignments, count: 'first-attempt' }).rows;
    expect(row).toMatchObject({ Grade: '17', Exam: '25', Late: '0' });
  });

  test('only what is assigned is graded', () => {
    const [row] = grade(fixture('plain'), [ONE], {
      assignments: [{ item: 'timers', due: null }],
    }).rows;
    expect(row).toMatchObject({ Grade: '100', Hints: '0' });
    expect(Object.keys(row!).join()).not.toMatch(/Ticks|Exam/);
  });

  test('no file means no grade, and a file with no answers means 0', () => {
    const { rows, notes } = grade(fixture('plain'), [work({ studentId: '502' })]);
    expect(rows.map((row) => row.Grade)).toEqual(['', '0', '']);
    expect(notes('missing')).toHaveLength(2);
  });

  test('the second file has a row for each learner and exercise', () => {
    const rows = parse(
      [...exercisesCsv(grade(fixture('plain'), [ONE], { assignments }).gradebook)].join(''),
      {
        columns: true,
      },
    );
    expect(rows).toMatchObject([
      {
        Exercise: 'a',
        Attempts: '2',
        'First attempt': '50',
        Passed: 'yes',
        Late: 'yes',
        Hints: '2',
      },
      { Exercise: 'b', Attempts: '0', 'First attempt': '', Passed: 'no', Late: 'no' },
      {
        Exercise: 'c',
        'First attempt': '0',
        'Solution viewed': 'yes',
        'Passed at': '1970-01-01T00:00:00.020Z',
      },
    ]);
  });
});

describe('Canvas', () => {
  test('gets its identity columns in order, and only what counts as an assignment', () => {
    const [headings, points, first] = parse(
      grade(fixture('canvas'), [ONE], { count: 'first-attempt' }).csv,
    );
    expect(headings!.slice(0, 5)).toEqual([
      'Student',
      'ID',
      'SIS User ID',
      'SIS Login ID',
      'Section',
    ]);
    expect(first!.slice(0, 5)).toEqual([
      'One, Learner',
      '101',
      '00501',
      'one@example.edu',
      'Morning',
    ]);
    expect(points![0]).toBe('Points Possible');
    expect(headings!.filter((_, index) => index > 4 && points![index] !== '(read only)')).toEqual([
      'Tickwise: Ticks - first attempt',
      'Tickwise: Timers - first attempt',
      'Tickwise: Exam',
    ]);
  });

  test('keeps split names, an integration id and a root account before Section', () => {
    const headings =
      'LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section';
    const { csv } = grade(`${headings}\nOne,Learner,1,2,one@example.edu,3,example.edu,\n`, [ONE]);
    expect(csv.startsWith(`${headings},`)).toBe(true);
    expect(csv).toContain('\nOne,Learner,1,2,one@example.edu,3,example.edu,,50,');
  });

  test('a second import updates the same assignment, on its scale, and erases nothing', () => {
    const column = 'Tickwise: Ticks - completion (4002)';
    const roster = [
      `Student;ID;SIS User ID;SIS Login ID;Section;${column}`,
      'Points Possible;;;;;5,00',
      'One, Learner;101;;one@example.edu;;0,00',
      'Two, Learner;102;;two@example.edu;;4,00',
      'Three, Learner;103;;three@example.edu;;EX',
    ].join('\n');
    const { rows } = grade(roster, [ONE, work({ email: 'three@example.edu' })]);
    expect(rows.map((row) => row[column])).toEqual(['5', '2.5', '4,00', 'EX']);
  });

  test('no heading has the words that make Canvas drop a column', () => {
    const outline = { chapters: [{ slug: 'end', title: 'The Final Score', exercises: ['a'] }] };
    expect(grade(fixture('canvas'), [], {}, outline).csv).not.toMatch(
      /(Final|Current) (Score|Grade|Points)/,
    );
  });
});

describe('Moodle', () => {
  test('gets its emails as they were, and a hyphen for no grade', () => {
    const { rows, csv } = grade(fixture('moodle'), [ONE]);
    expect(
      csv.startsWith('First name,Last name,ID number,Institution,Department,Email address,'),
    ).toBe(true);
    expect(rows.map((row) => [row['Email address'], row['Tickwise: Grade']])).toEqual([
      ['One@Example.edu', '67'],
      ['two@example.edu', '-'],
      ['three@example.edu', '-'],
    ]);
  });

  test('a row with no email is left out, since its grades would go to the row above', () => {
    const { rows, notes } = grade(fixture('moodle').replace('two@example.edu', ''), [ONE]);
    expect(rows.map((row) => row['Last name'])).toEqual(['One', 'Thrée']);
    expect(notes('left-out')).toEqual([expect.stringContaining('Learner Two')]);
  });
});

describe('matching', () => {
  const graded = (roster: string, learner: Learner) =>
    grade(roster, [work(learner)]).gradebook.entries.findIndex(({ standing }) => standing);

  test.each([
    ['a login that is an email', { email: 'three@example.edu' }, 2],
    ['a student id without its zeros', { studentId: '502' }, 1],
    ['a student id as a decimal, in full-width digits', { studentId: '５０２.0' }, 1],
    ['a login', { studentId: 'LTWO' }, 1],
    ['an email that starts with the login', { name: 'Learner Two', email: 'ltwo@example.edu' }, 1],
    ['a name alone, in another order and without its accent', { name: 'learner three' }, 2],
    ['a right id beside a private email', { email: 'me@example.com', studentId: '00501' }, 0],
    ['not a namesake with another email', { name: 'Learner One', email: 'other@example.edu' }, -1],
    [
      'not a stranger whose email starts with a login',
      { name: 'Learner Nine', email: 'ltwo@example.com' },
      -1,
    ],
    [
      'not one learner’s email with another’s id',
      { email: 'one@example.edu', studentId: '00502' },
      -1,
    ],
    ['not a file that names nobody', {}, -1],
  ])('%s', (_, learner, row) => {
    expect(graded(fixture('canvas'), learner)).toBe(row);
  });

  test('the unmatched and the guessed are reported by file', () => {
    const { notes } = grade(fixture('plain'), [
      work({ email: 'nine@example.edu' }, [], 'nine.json'),
      work({ name: 'Learner Two' }, [], 'two.json'),
    ]);
    expect(notes('unmatched')).toEqual([
      'nine.json is not graded: "nine@example.edu" is not on the roster.',
    ]);
    expect(notes('guessed')).toEqual([
      'two.json was matched to Learner Two (roster line 3) by name alone.',
    ]);
  });

  test('two files of one learner are combined, and a shared answer counts once', () => {
    const phone = work(
      { studentId: '00501' },
      [...ONE.attempts, attempt({ exercise: 'b' })],
      'phone.json',
    );
    const { gradebook, rows, notes } = grade(fixture('plain'), [ONE, phone]);
    expect(rows[0]!.Grade).toBe('100');
    expect(gradebook.entries[0]!.standing!.exercises.get('a')!.answers).toBe(2);
    expect(notes('duplicate')).toEqual([expect.stringContaining('file.json, phone.json')]);
  });

  test('a row listed twice appears once, and two people with one email get no guess', () => {
    const roster =
      'name,email\nLearner One,one@example.edu\nlearner one,ONE@example.edu\nLearner Two,x@example.edu\nLearner Three,x@example.edu';
    const { rows, notes } = grade(roster, [ONE, work({ email: 'x@example.edu' })]);
    expect(rows.map((row) => row.Grade)).toEqual(['67', '', '']);
    expect(notes('duplicate')).toHaveLength(2);
    expect(notes('unmatched')).toHaveLength(1);
  });

  test('with no roster, everyone who handed in work gets one row', () => {
    const works = [
      ONE,
      ONE,
      work({ name: 'Learner Two' }),
      work({ name: 'Learner Two' }),
      work({}),
    ];
    const { entries } = makeGradebook(rosterOf(works), works, OUTLINE, {
      count: 'completion',
      assignments: [],
    });
    expect(entries.map(({ standing }) => standing?.course.passed)).toEqual([2, 0]);
  });
});

test.each(['=1+1', '+1', '-2+3', '@SUM(A1)', ' =1', '\t=1', 'x;=1', '＝1'])(
  'the name %j stays text',
  (name) => {
    const works = [work({ name, email: 'one@example.edu' })];
    const outline = { chapters: [{ slug: 'a', title: name, exercises: ['a'] }] };
    const gradebook = makeGradebook(rosterOf(works), works, outline, {
      count: 'completion',
      assignments: [],
    });
    for (const lines of [gradesCsv(gradebook), exercisesCsv(gradebook)]) {
      const csv = [...lines].join('');
      expect(csv).toContain(name.trim());
      expect(
        parse(csv)
          .flat()
          .filter((cell) => /^\s*[=+\-@＝]/.test(cell)),
      ).toEqual([]);
      expect(csv).not.toMatch(/(^|[,\n])x;/);
    }
  },
);

describe('an id that is on the roster under another name', () => {
  const roster = 'Name,Email,Student ID\nLearner One,one@example.edu,501\nPupil Two,,502';
  const slip = work({ name: 'Pupil Two', studentId: '501' }, [attempt({ exercise: 'b' })], 'slip');

  test('adds nothing to the work of the learner whose id it is', () => {
    const { rows, notes } = grade(roster, [ONE, slip]);
    expect(rows[0]?.['Ticks - completion']).toBe('50');
    expect(notes('unmatched')).toEqual([expect.stringContaining('slip is not graded')]);
  });

  test('is not graded as theirs when the name is another row’s', () => {
    expect(grade(roster, [slip]).rows.map((row) => row.Grade)).toEqual(['', '']);
  });

  test('is otherwise used, and reported as a guess', () => {
    const nickname = { ...slip, learner: { name: 'Uno', studentId: '501' } };
    const { rows, notes } = grade(roster, [nickname]);
    expect([rows[0]?.Grade, notes('guessed')]).toEqual([
      '33',
      [expect.stringContaining('id alone')],
    ]);
  });
});

test('with no roster, files that share an email or an id all count for one learner', () => {
  const works = [
    work({ email: 'one@example.edu' }, [attempt({ exercise: 'a' })]),
    work({ email: 'one@example.edu', studentId: '501' }, [attempt({ exercise: 'b' })]),
    work({ studentId: '501' }, [attempt({ exercise: 'c' })]),
  ];
  const plan: Plan = { count: 'completion', assignments: [] };
  const { entries } = makeGradebook(rosterOf(works), works, OUTLINE, plan);
  expect(entries.map(({ standing }) => standing?.course.passed)).toEqual([3]);
});
