import { Random } from '../../practice/random.ts';
import {
  PRACTICE_CONCEPTS,
  puzzleId,
  type Difficulty,
  type PracticeConcept,
} from '../../practice/spec.ts';
import type { ChapterOutline } from '../progress/outline.ts';

export const EXAM_PREDICTIONS = 20;
export const EXAM_FIXES = 2;
/** At about a minute each. */
const PLACEMENT_QUESTIONS = 10;
const MAX_SEED = 2 ** 31;

/** The concepts of a chapter that puzzles can be generated for. */
export function testableIn({ concepts }: ChapterOutline): PracticeConcept[] {
  return PRACTICE_CONCEPTS.filter((concept) => concepts.includes(concept));
}

/** Question ids: puzzles of rising difficulty, spread over what the course teaches, then fixes. */
export function examPaper(sitting: string, outline: ChapterOutline[], fixes: string[]): string[] {
  const random = new Random(sitting);
  const taught = [...new Set(outline.flatMap(testableIn))];
  const concepts = random.shuffle(taught.length > 0 ? taught : PRACTICE_CONCEPTS);
  const puzzles = Array.from({ length: EXAM_PREDICTIONS }, (_, index) => {
    const difficulty: Difficulty = index < 4 ? 1 : index < 16 ? 2 : 3;
    const concept = concepts[index % concepts.length] ?? 'ticks';
    return puzzleId({ concept, difficulty, seed: random.below(MAX_SEED) });
  });
  return [...puzzles, ...random.shuffle(fixes).slice(0, EXAM_FIXES)];
}

/** The chapters that the placement test asks about: the earliest that it can, as those get skipped. */
export function placementChapters(outline: ChapterOutline[]): ChapterOutline[] {
  return outline.filter((chapter) => testableIn(chapter).length > 0).slice(0, PLACEMENT_QUESTIONS);
}

/** One puzzle for each chapter, on the last of its concepts, which builds on the others. */
export function placementPaper(sitting: string, outline: ChapterOutline[]): string[] {
  const random = new Random(sitting);
  return placementChapters(outline)
    .flatMap((chapter) => testableIn(chapter).slice(-1))
    .map((concept) => puzzleId({ concept, difficulty: 2, seed: random.below(MAX_SEED) }));
}
