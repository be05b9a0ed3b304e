import type { Telling } from '../explain/requests.ts';
import { generatePuzzle } from '../practice/index.ts';
import type { BuiltinRuntime } from '../runtimes/index.ts';
import type { PuzzleSource } from './marker.ts';

/** The sandbox only ever sees the generator's own programs, so its replies need no checking. */
export function puzzleSource(builtin: BuiltinRuntime): PuzzleSource {
  return async (spec) => {
    const puzzle = await generatePuzzle(spec, (request) =>
      builtin.job('telling', request, (reply) => reply as Telling | null, { timeoutMs: 60_000 }),
    );
    return puzzle.orders;
  };
}
