import { readFileSync, statSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { courseFolders, loadCourse } from '../course/index.ts';
import {
  COUNTS,
  endOfMinute,
  exercisesCsv,
  gradesCsv,
  makeGradebook,
  readRoster,
  readWork,
  type Assignment,
  type Count,
} from '../gradebook/index.ts';
import { EXAM } from '../schemas/index.ts';

interface Options {
  roster: string;
  count: Count;
  assign?: string[];
  due?: string;
  perExercise?: boolean;
}

export default function (command: Command): void {
  command
    .argument('[progress-files...]', 'the files that learners exported')
    .requiredOption(
      '--roster <file>',
      'a Canvas export, a Moodle export, or a list of names and emails',
    )
    .addOption(
      new Option('--count <figure>', 'the figure that is graded')
        .choices(COUNTS)
        .default('completion'),
    )
    .option(
      '--assign <item[=date]>',
      `grade only this chapter, or "${EXAM}", with its own due date; repeat it for more`,
      (value, earlier?: string[]) => [...(earlier ?? []), ...value.split(',')],
    )
    .option(
      '--due <date>',
      'when everything else is due: 2027-03-01 or 2027-03-01T17:00, local time',
    )
    .option('--per-exercise', 'one row for each learner and exercise, instead of the grades')
    .action((files: string[], options: Options) => {
      const roster = readRoster(readBytes(options.roster), options.roster);
      const works = files.map((file) => readWork(readBytes(file), file));
      const course = loadCourse(courseFolders());
      const items = [...course.chapters.map(({ slug }) => slug), EXAM];
      const assignments = (options.assign ?? items).map((text) =>
        parseAssignment(text, items, options.due),
      );
      const gradebook = makeGradebook(roster, works, course, { count: options.count, assignments });
      const lines = options.perExercise ? exercisesCsv(gradebook) : gradesCsv(gradebook);
      process.stdout.write([...lines].join(''));
      // Names come from learners, and must not steer the terminal.
      const notes = gradebook.notes.map(
        ({ kind, message }) => `${kind}: ${message.replace(/\p{Cc}/gu, ' ')}\n`,
      );
      process.stderr.write(notes.join(''));
    });
}

function readBytes(file: string): Uint8Array {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${file} does not exist.`);
  if (stats.isDirectory()) throw new Error(`${file} is a folder. Name the files in it.`);
  return readFileSync(file);
}

function parseAssignment(text: string, items: string[], otherwise?: string): Assignment {
  const [item = '', due = otherwise] = text.split('=').map((part) => part.trim());
  if (!items.includes(item))
    throw new Error(`There is no chapter "${item}". Choose from: ${items.join(', ')}.`);
  return { item, due: due === undefined ? null : parseDue(due) };
}

/** Only the ISO form, since 01/02/2027 is a different day in different countries. */
function parseDue(text: string): number {
  const [, day, time] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?(?:Z|[+-]\d\d:\d\d)?))?$/.exec(text) ?? [];
  const due = Date.parse(`${day}T${time ?? '23:59'}`);
  if (!day || Number.isNaN(due) || !new Date(day).toISOString().startsWith(day)) {
    throw new Error(`"${text}" is not a due date. Write it as 2027-03-01, or 2027-03-01T17:00.`);
  }
  return endOfMinute(due);
}
