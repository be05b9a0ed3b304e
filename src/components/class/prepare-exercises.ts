import { fixProgram } from '../../../graders/index.ts';
import { fetchExercise } from '../exercise/fetch-exercise.ts';

/** Downloads what it takes to check these exercises, so that it can be done in an outage. */
export async function prepareExercises(ids: string[]): Promise<void> {
  const { runtimes, wake } = await import('../exercise/workings.ts');
  wake();
  for (const exercise of await Promise.all(ids.map(fetchExercise))) {
    // Only a run shows which of Node's libraries a program needs.
    await runtimes().builtin.run(
      exercise.kind === 'fix'
        ? fixProgram(exercise, exercise.solutions[0]?.code ?? exercise.starter)
        : exercise.program,
    );
  }
}
