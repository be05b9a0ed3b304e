import type { Attempt } from '../../schemas/index.ts';
import type { ChapterOutline } from '../progress/outline.ts';

export type Advice = 'skip' | 'read' | 'untested';

/**
 * What the placement test says of each chapter. The opening chapters, which it cannot ask about,
 * go the way of the first that it can.
 */
export function adviceFor(outline: ChapterOutline[], answers: Attempt[]): Advice[] {
  const tested = outline.map(({ concepts }): Advice => {
    const own = answers.filter((answer) =>
      answer.concepts.some((concept) => concepts.includes(concept)),
    );
    if (own.length === 0) return 'untested';
    return own.every(({ passed }) => passed) ? 'skip' : 'read';
  });
  const first = tested.findIndex((advice) => advice !== 'untested');
  return tested.map((advice, index) => (index < first ? (tested[first] ?? advice) : advice));
}
