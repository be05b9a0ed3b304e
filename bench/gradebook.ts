// A 2,000-row roster through the shared code and through the command.
import { join } from 'node:path';
import { ROOT } from '../scripts/package.mjs';
import { courseFolders, loadCourse } from '../src/course/index.ts';
import { gradesCsv, makeGradebook, readRoster, readWork } from '../src/gradebook/index.ts';
import { serializeProgress } from '../src/progress/index.ts';
import { attempt } from '../tests/support/attempts.ts';
import { commandMs, medianMs, report } from './support/measure.ts';

const course = loadCourse(courseFolders());
const numbers = Array.from({ length: 2_000 }, (_, index) => index + 1);
const essays = numbers.slice(0, 30);
const roster = [
  `Student,ID,SIS User ID,SIS Login ID,Section,${essays.map((n) => `Essay ${n} (${n})`).join()}`,
  ...numbers.map(
    (n) => `"${n}, Learner",${n},S${n},l${n}@example.edu,A,${essays.map(() => '8.00').join()}`,
  ),
].join('\n');
const files = numbers.map((n): [string, string] => {
  const attempts = numbers.slice(0, 150).map((index) =>
    attempt({
      exercise: course.exercises[index % course.exercises.length]?.id ?? '',
      passed: (index + n) % 3 > 0,
    }),
  );
  return [
    `${n}.json`,
    serializeProgress({ learner: { email: `l${n}@example.edu` }, attempts, drafts: [] }),
  ];
});

const read = () => readRoster(Buffer.from(roster), 'roster.csv');
const works = files.map(([name, text]) => readWork(Buffer.from(text), name));
const rows = read();
const grade = () =>
  [...gradesCsv(makeGradebook(rows, works, course, { count: 'completion', assignments: [] }))].join(
    '',
  );
report({
  work: 'Read a Canvas export of 2,000 rows and 35 columns',
  value: await medianMs(read, 5),
  unit: 'ms',
});
report({
  work: 'Grade 2,000 learners of 150 answers, and write the CSV',
  value: await medianMs(grade, 5),
  unit: 'ms',
});

for (const count of [30, 2_000]) {
  const chosen = files.slice(0, count);
  const lines = roster.split('\n', count + 1).join('\n');
  const program = { entry: '', files: { ...Object.fromEntries(chosen), 'roster.csv': lines } };
  const args = [
    join(ROOT, 'bin', 'tickwise.mjs'),
    'gradebook',
    '--roster',
    'roster.csv',
    ...chosen.map(([name]) => name),
  ];
  report({
    work: `tickwise gradebook, ${count.toLocaleString('en')} rows and files`,
    value: await commandMs(program, args, 3),
    unit: 'ms',
  });
}
