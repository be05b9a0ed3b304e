import type { Exercise, FixExercise } from '../../schemas/index.ts';
import { siteUrl } from '../site/site-url.ts';
import { LOAD_FAILED } from '../site/load-failed.ts';

const fetched = new Map<string, Exercise>();

/** An exercise of this course in full. Its prompt, hints and explanation are HTML. */
export async function fetchExercise(id: string): Promise<Exercise> {
  try {
    const exercise =
      fetched.get(id) ??
      ((await (await fetch(siteUrl(`/exercises/${id}.json`))).json()) as Exercise);
    fetched.set(id, exercise);
    return exercise;
  } catch (cause) {
    throw new Error(LOAD_FAILED, { cause });
  }
}

export async function fetchFix(id: string): Promise<FixExercise> {
  const exercise = await fetchExercise(id);
  if (exercise.kind !== 'fix') throw new Error(`${id} is not a fix.`);
  return exercise;
}
