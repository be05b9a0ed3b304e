import { Option, type Command } from 'commander';
import { toAttempt, whyUnjudged } from '../check/index.ts';
import { findExercise } from '../course/exercises.ts';
import { courseFolders } from '../course/folders.ts';
import { builtinRuntime } from '../runtimes/node/index.ts';
import type { Answer } from '../schemas/index.ts';
import { checkOptions, isUntouched, readAnswer, readAnswerFile } from './grade/answer.ts';
import type { AnswerOptions } from './grade/answer.ts';
import { gradeAnswer, reasonsOf } from './grade/check.ts';
import { display } from './grade/display.ts';
import { DEFAULT_PROGRESS_FILE, keepAttempt, readProgressFile } from './grade/progress-file.ts';
import { watchFiles } from './grade/watch.ts';
import { jsonOption, runtimeOption } from './options.ts';

interface Options extends AnswerOptions {
  runtime: 'builtin' | 'node';
  json?: boolean;
  watch?: boolean;
  progress?: string;
}

async function grade(id: string, file: string, options: Options): Promise<void> {
  const builtin = builtinRuntime();
  if (options.runtime === 'builtin') builtin.warm();
  const exercise = findExercise(courseFolders(), id);
  checkOptions(exercise, options);
  const progress = options.progress ?? (options.watch ? DEFAULT_PROGRESS_FILE : undefined);
  const earlier = progress ? readProgressFile(progress).attempts : [];
  let kept = JSON.stringify(earlier.findLast((attempt) => attempt.exercise === id)?.answer);

  async function check(answer: Answer): Promise<boolean> {
    const graded = await gradeAnswer(exercise, answer, options.runtime, builtin);
    const { verdict } = graded;
    const { passed, score } = verdict;
    const lab = exercise.kind === 'fix' && exercise.lab !== undefined;
    console.log(
      options.json
        ? JSON.stringify({ passed, score, reasons: reasonsOf(graded) })
        : display(graded, lab),
    );
    const given = JSON.stringify(answer);
    if (progress && given !== kept && !whyUnjudged(verdict) && !isUntouched(exercise, answer)) {
      const occasion = {
        exercise: id,
        concepts: exercise.concepts,
        hints: 0,
        solutionViewed: false,
      };
      keepAttempt(
        progress,
        toAttempt({ ...occasion, context: { kind: 'terminal' } }, answer, graded),
      );
      kept = given;
    }
    return passed;
  }

  if (!options.watch) {
    process.exitCode = (await check(readAnswer(exercise, file, options))) ? 0 : 1;
    return;
  }
  const paths = options.prediction ? [file, options.prediction] : [file];
  // A mistyped name would be watched for ever.
  for (const path of paths) readAnswerFile(path);
  let checked = '';
  watchFiles(paths, async () => {
    try {
      const answer = readAnswer(exercise, file, options);
      if (JSON.stringify(answer) === checked) return;
      checked = JSON.stringify(answer);
      await check(answer);
    } catch (error) {
      checked = '';
      console.error((error as Error).message);
    }
    console.error(`\nWatching ${file}. Progress is kept in ${progress ?? ''}. Ctrl+C stops.\n`);
  });
}

export default function (command: Command): void {
  command
    .argument('<id>', 'the exercise, from "tickwise list"')
    .argument('<file>', 'the predicted lines, or the repaired starter')
    .option('--prediction <file>', "a fix's predicted milestones, one on each line")
    .addOption(
      new Option(
        '--guaranteed <answer>',
        'whether a prediction is the only possible order',
      ).choices(['yes', 'no']),
    )
    .option('--cause <id>', "an incident lab's cause")
    .addOption(runtimeOption())
    .option('--watch', `check again on every save, and keep progress in ${DEFAULT_PROGRESS_FILE}`)
    .option('--progress <file>', 'keep the attempt in this file, which the site can import')
    .addOption(jsonOption())
    .action(grade);
}
