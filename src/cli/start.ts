import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { formatMeasure } from '../../graders/index.ts';
import type { ExerciseSource } from '../course/course.ts';
import { findExercise } from '../course/exercises.ts';
import { courseFolders } from '../course/folders.ts';
import { writeFiles } from '../runtimes/node/write-files.ts';

const PREDICTION = 'prediction.txt';

function instructions(exercise: ExerciseSource): string[] {
  if (exercise.kind === 'predict') {
    return [`Read ${exercise.program.entry}, and write the lines that it prints in ${PREDICTION}.`];
  }
  const { file, measure, lab } = exercise;
  const causes = lab?.causes.map(({ id, text }) => `- \`${id}\`: ${text}`).join('\n');
  return [
    `Edit ${file}. The budget for the ${measure.label} is ${formatMeasure(measure.budget, measure.unit)}. The other files are copies to read: grading uses its own.`,
    `To predict the trace as well, put the milestones of harness.cjs in order in a file, and add \`--prediction FILE\`.`,
    ...(causes
      ? ['Grade the starter to see its figures, then name the cause with `--cause ID`:', causes]
      : []),
  ];
}

function readme(exercise: ExerciseSource): string {
  const { title, prompt, settings } = exercise;
  const hints = settings.hints.map(
    (hint, index) => `<details><summary>Hint ${index + 1}</summary>\n\n${hint}\n\n</details>`,
  );
  return `${[`# ${title}`, prompt, ...instructions(exercise), ...hints].join('\n\n')}\n`;
}

export default function (command: Command): void {
  command
    .argument('<id>', 'the exercise, from "tickwise list"')
    .option('--out <folder>', 'where to put it (default: a new folder named after the exercise)')
    .action((id: string, { out = id }: { out?: string }) => {
      const exercise = findExercise(courseFolders(), id);
      const [answer, text] =
        exercise.kind === 'fix' ? [exercise.file, exercise.starter] : [PREDICTION, ''];
      const files = { ...exercise.program.files, 'README.md': readme(exercise), [answer]: text };
      const taken = [answer, ...Object.keys(files)].find((name) => existsSync(join(out, name)));
      if (taken) {
        throw new Error(
          `${join(out, taken)} already exists, and nothing was changed. Name another folder with --out.`,
        );
      }
      writeFiles(out, files);
      const path = join(out, answer);
      console.log(`${exercise.title}\n\n${exercise.prompt}\n`);
      if (exercise.kind === 'predict') {
        console.log(`The program is ${join(out, exercise.program.entry)}.`);
      }
      console.log(`The task and its hints are in ${join(out, 'README.md')}.`);
      console.log(`Your answer goes in ${path}. To have it checked each time you save:\n`);
      console.log(`  tickwise grade ${id} ${/\s/.test(path) ? `"${path}"` : path} --watch`);
    });
}
