import { Random } from '../../practice/random.ts';
import { puzzleId, type Difficulty } from '../../practice/spec.ts';
import { CONCEPTS, type Concept } from '../../schemas/index.ts';
import type { ChapterOutline } from '../progress/outline.ts';

export const EXAM_PREDICTIONS = 20;
export const EXAM_FIXES = 2;
/** At about a minute each. */
const PLACEMENT_QUESTIONS = 10;
const MAX_SEED = 2 ** 31;

/** Question ids: puzzles of rising difficulty, spread over what the course teaches, then fixes. */
export function examPaper(sitting: string, outline: ChapterOutline[], fixes: string[]): string[] {
  const random = new Random(sitting);
  const taught = [...new Set(outline.flatMap(({ concepts }) => concepts))];
  const concepts = random.shuffle(taught.length > 0 ? taught : CONCEPTS);
  const puzzles = Array.from({ length: EXAM_PREDICTIONS }, (_, index) => {
    const difficulty: Difficulty = index < 4 ? 1 : index < 16 ? 2 : 3;
    const concept = concepts[index % concepts.length] ?? 'ticks';
    return puzzleId({ concept, difficulty, seed: random.below(MAX_SEED) });
  });
  return [...puzzles, ...random.shuffle(fixes).slice(0, EXAM_FIXES)];
}

/**
 * The concept that the placement test asks about, by chapter slug. It takes the earliest chapters,
 * which are the ones that get skipped. When it cannot take all, the introduction gives up its place.
 */
export function placementConcepts(outline: ChapterOutline[]): Map<string, Concept> {
  const chosen = new Map<string, Concept>();
  for (const chapter of outline) {
    const taken = [...chosen.values()];
    const concept = chapter.concepts.find((one) => !taken.includes(one));
    if (concept) chosen.set(chapter.slug, concept);
  }
  if (chosen.size > PLACEMENT_QUESTIONS) chosen.delete(outline[0]?.slug ?? '');
  return new Map([...chosen].slice(0, PLACEMENT_QUESTIONS));
}

export function placementPaper(sitting: string, outline: ChapterOutline[]): string[] {
  const random = new Random(sitting);
  return [...placementConcepts(outline).values()].map((concept) =>
    puzzleId({ concept, difficulty: 2, seed: random.below(MAX_SEED) }),
  );
}
