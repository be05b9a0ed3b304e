import { checkFix, checkPrediction, toAttempt, whyUnjudged } from '../../check/index.ts';
import { parsePuzzleId, type Puzzle } from '../../practice/index.ts';
import type { Attempt, Draft, FixExercise } from '../../schemas/index.ts';
import { fetchFix } from '../exercise/fetch-exercise.ts';
import { fixAnswerOf } from '../exercise/fix-question.tsx';
import { isBlank } from '../exercise/is-blank.ts';
import { predictAnswerOf } from '../exercise/predict-question.tsx';
import { runtimes } from '../exercise/runtimes.ts';
import { drawPuzzle } from '../practice/draw-puzzle.ts';
import { answerId, type Paper } from './paper.ts';

export type Question = Puzzle | FixExercise;

const loaded = new Map<string, Question>();

export async function loadQuestion(id: string): Promise<Question> {
  const spec = parsePuzzleId(id);
  const question = loaded.get(id) ?? (await (spec ? drawPuzzle(spec) : fetchFix(id)));
  loaded.set(id, question);
  return question;
}

/** The answer is half given, so marking it would judge less than was asked. */
export function lacksGuarantee(question: Question, { lines, guaranteed }: Draft): boolean {
  const asked = question.kind === 'predict' && question.asksGuaranteed;
  return asked && guaranteed === undefined && !isBlank(lines);
}

export async function markQuestion(paper: Paper, index: number, draft: Draft): Promise<Attempt> {
  const { kind, sitting, questions } = paper;
  const question = await loadQuestion(questions[index] ?? '');
  const occasion = {
    exercise: question.id,
    concepts: question.concepts,
    context: { kind, sitting, questions: questions.length },
    hints: 0,
    solutionViewed: false,
  };
  const { builtin, live } = runtimes();
  const id = answerId(paper, index);
  if (question.kind === 'fix') {
    const answer = fixAnswerOf(question, draft);
    const checked = await checkFix(question, answer, { builtin, live });
    const unjudged = whyUnjudged(checked.verdict);
    if (unjudged) throw new Error(`It cannot be marked as it is. ${unjudged}`);
    return { ...toAttempt(occasion, answer, checked), id };
  }
  // Nobody is watching the actual trace, so there is nothing for WebContainer to show.
  const answer = predictAnswerOf(question, draft);
  const checked = await checkPrediction(question, answer, { builtin });
  return { ...toAttempt({ ...occasion, puzzle: question.spec }, answer, checked), id };
}
