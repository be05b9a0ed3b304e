// Turns an exercise or a generated puzzle into a round's question. It runs in the presenter's sandbox.
import type { Question } from '../../../classroom/protocol.ts';
import { measureFix } from '../../../check/fix.ts';
import { FIX_PATIENCE } from '../../../check/limits.ts';
import type { PuzzleSpec } from '../../../practice/spec.ts';
import { pageRuntimes } from '../../../runtimes/page.ts';
import type { FixExercise, PredictExercise } from '../../../schemas/index.ts';
import { fetchExercise } from '../../exercise/fetch-exercise.ts';
import { drawPuzzle } from '../../practice/draw-puzzle.ts';
import { fixListings, listingsOf, starterMilestones } from '../program-listings.ts';

export async function exerciseQuestion(id: string): Promise<Question> {
  const exercise = await fetchExercise(id);
  return exercise.kind === 'fix' ? fixQuestion(exercise) : predictQuestion(exercise);
}

export async function puzzleQuestion(spec: PuzzleSpec): Promise<Question> {
  return predictQuestion(await drawPuzzle(spec));
}

/** A prompt can hold what the answer turns on. It goes as text, since learners' pages trust no HTML. */
function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const code of body.querySelectorAll('code')) code.replaceWith(`\`${code.textContent}\``);
  return body.textContent.trim();
}

function predictQuestion({
  id,
  title,
  prompt,
  program,
  orders,
  choices,
}: Omit<PredictExercise, 'chapter'>): Question {
  return {
    title,
    prompt: plainText(prompt),
    listings: listingsOf(program),
    choices,
    orders,
    subject: program,
    exercise: id,
  };
}

/** A room cannot vote on code, so it predicts the starter's milestones, which show the fault. */
async function fixQuestion(fix: FixExercise): Promise<Question> {
  const solution = fix.solutions[0]?.code ?? fix.starter;
  const broken = starterMilestones(fix).length > 0;
  const code = broken ? fix.starter : solution;
  const { builtin } = pageRuntimes();
  const { verdict } = await measureFix(fix, { kind: 'fix', code }, builtin, FIX_PATIENCE);
  // A run that was stopped has no milestones, and every vote would be wrong.
  if (!verdict.report) throw new Error(verdict.reasons.join(' '));
  return {
    title: fix.title,
    prompt: broken
      ? 'This code has not been repaired yet. In what order does the harness print its milestones?'
      : 'This is the code after its repair. In what order does the harness print its milestones?',
    listings: fixListings(fix, code),
    choices: fix.choices,
    orders: {
      complete: true,
      orders: [{ stdout: verdict.milestones, exitCode: 0, jitterMs: 0, schedule: [] }],
    },
    subject: fix.id,
  };
}
