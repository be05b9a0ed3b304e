import { CourseError, type Course, type Problem } from '../course/index.ts';
import type { NodeMajor } from '../trace/index.ts';
import type { Item, Selection } from './selection.ts';
import { verifyFix, type FixListeners } from './verify-fix.ts';
import { verifyExample, verifyPrediction } from './verify-output.ts';
import { pageProblems } from './verify-page.ts';
import { examplePlaceProblems, exerciseTextProblems } from './verify-text.ts';
import type { Workshop } from './workshop.ts';

export interface VerifyOptions extends FixListeners {
  /** The real Nodes to run. The built-in runtime and the recordings always cover all three. */
  majors: readonly NodeMajor[];
  onVerified?: (item: Item, problems: Problem[]) => void;
}

async function* itemProblems(
  item: Item,
  course: Course,
  workshop: Workshop,
  { majors, ...listeners }: VerifyOptions,
): AsyncGenerator<Problem> {
  if ('page' in item) {
    yield* examplePlaceProblems(item, course);
    yield* verifyExample(item, majors, workshop);
    return;
  }
  yield* exerciseTextProblems(item);
  if (item.kind === 'predict') yield* verifyPrediction(item, majors, workshop);
  else yield* verifyFix(item, majors, workshop, listeners);
}

/** The authors' check. It goes on past a problem, and returns all of them in course order. */
export async function verify(
  course: Course,
  selection: Selection,
  workshop: Workshop,
  options: VerifyOptions,
): Promise<Problem[]> {
  async function verifyItem(item: Item): Promise<Problem[]> {
    const problems: Problem[] = [];
    try {
      for await (const problem of itemProblems(item, course, workshop, options)) {
        problems.push(problem);
      }
    } catch (error) {
      const message = `It could not be checked: ${(error as Error).message}`;
      const failed = { path: item.path, message, remedy: 'Mend that, and verify it again.' };
      problems.push(...(error instanceof CourseError ? error.problems : [failed]));
    }
    options.onVerified?.(item, problems);
    return problems.map((problem) => ({ id: item.id, ...problem }));
  }

  const found = await Promise.all(selection.items.map(verifyItem));
  const onPages = selection.pages.flatMap((page) => [...pageProblems(page, course)]);
  return [...selection.problems, ...onPages, ...found.flat()];
}
