import { outputKey, tidyLines } from '../../graders/lines.ts';
import { numberedLines } from '../explain/races.ts';
import { Random } from './random.ts';

const MAX_SHUFFLES = 20;

/**
 * Enough lines to build any of the `right` outputs or the `others`, in an order that depends only
 * on `seed` and is none of the right answers.
 */
export function shuffledChoices(seed: string, right: string[][], others: string[][]): string[] {
  const needed = new Map(
    [...right, ...others]
      .map(tidyLines)
      .flatMap((lines) => numberedLines(lines).map((key, at) => [key, lines[at] ?? ''])),
  );
  const printed = new Set(tidyLines(right.flat()));
  const answers = new Set(right.map(outputKey));
  const random = new Random(seed);
  for (let round = 1; ; round++) {
    const shuffled = random.shuffle([...needed.values()]);
    const givesAway = answers.has(outputKey(shuffled.filter((line) => printed.has(line))));
    if (!givesAway || round === MAX_SHUFFLES) return shuffled;
  }
}
