import { statSync } from 'node:fs';
import { outputKey, splitLines } from '../../../graders/index.ts';
import type { ExerciseSource } from '../../course/course.ts';
import { readText } from '../../course/files.ts';
import { LIMITS, type Answer } from '../../schemas/index.ts';

/** No answer within the limits is larger, even in four-byte characters. */
const MAX_BYTES = LIMITS.codeLength * 4;

export interface AnswerOptions {
  prediction?: string;
  guaranteed?: 'yes' | 'no';
  cause?: string;
}

export function readAnswerFile(path: string): string {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) {
    throw new Error(`${path} is too large: an answer may have ${LIMITS.codeLength} characters.`);
  }
  return readText(path);
}

/** Grading an empty prediction would give the answer away. */
function readPrediction(path: string): string[] {
  const lines = splitLines(readAnswerFile(path));
  if (lines.length > 0) return lines;
  throw new Error(`${path} is empty. Write the lines that you predict, one on each line.`);
}

/** Refuses an option that this exercise would ignore. */
export function checkOptions(exercise: ExerciseSource, options: AnswerOptions): void {
  const { id } = exercise;
  if (exercise.kind === 'predict' && options.prediction !== undefined) {
    throw new Error(`${id} is a prediction, so its lines go in FILE. --prediction is for a fix.`);
  }
  if (exercise.kind === 'fix' && options.guaranteed !== undefined) {
    throw new Error(`${id} is a fix. --guaranteed is for a prediction.`);
  }
  if (options.cause === undefined) return;
  const causes =
    exercise.kind === 'fix' ? exercise.lab?.causes.map((cause) => cause.id) : undefined;
  if (!causes) throw new Error(`${id} is not an incident lab, so it takes no --cause.`);
  if (!causes.includes(options.cause)) throw new Error(`--cause is one of ${causes.join(', ')}.`);
}

export function readAnswer(exercise: ExerciseSource, file: string, options: AnswerOptions): Answer {
  const { prediction, guaranteed, cause } = options;
  if (exercise.kind === 'predict') {
    const lines = readPrediction(file);
    const { files, entry } = exercise.program;
    // Graded, this slip would give the answer away and spend the first attempt.
    if (outputKey(lines) === outputKey([files[entry] ?? ''])) {
      throw new Error(`${file} is the program. Name the file with the lines that you predict.`);
    }
    return { kind: 'predict', lines, guaranteed: guaranteed && guaranteed === 'yes' };
  }
  const lines = prediction === undefined ? undefined : readPrediction(prediction);
  return { kind: 'fix', code: readAnswerFile(file), lines, cause };
}

/** A starter as `tickwise start` left it is no attempt. */
export function isUntouched(exercise: ExerciseSource, answer: Answer): boolean {
  return exercise.kind === 'fix' && answer.kind === 'fix' && answer.code === exercise.starter;
}
