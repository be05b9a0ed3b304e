import type { Attempt } from '../../schemas/index.ts';
import type { ChapterOutline } from '../progress/outline.ts';
import { placementConcepts } from './papers.ts';

export type Advice = 'skip' | 'read' | 'untested';

/**
 * What the placement test says of each chapter. The opening chapters, which it does not ask about,
 * go the way of the first that it does.
 */
export function adviceFor(outline: ChapterOutline[], answers: Attempt[]): Advice[] {
  const asked = placementConcepts(outline);
  const tested = outline.map(({ slug }): Advice => {
    const answer = answers.find(({ concepts }) => concepts.some((one) => one === asked.get(slug)));
    if (!answer) return 'untested';
    return answer.passed ? 'skip' : 'read';
  });
  const first = tested.findIndex((advice) => advice !== 'untested');
  return tested.map((advice, index) => (index < first ? (tested[first] ?? advice) : advice));
}
