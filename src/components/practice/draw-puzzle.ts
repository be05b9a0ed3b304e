import { parseTelling } from '../../explain/replies.ts';
import { generatePuzzle, type Puzzle, type PuzzleSpec } from '../../practice/index.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import { textToHtml } from '../exercise/html.tsx';

/** Generates a puzzle in the page, ready for `Predict`. */
export async function drawPuzzle(spec: PuzzleSpec): Promise<Puzzle> {
  const { builtin } = pageRuntimes();
  const puzzle = await generatePuzzle(spec, (request) =>
    builtin.job('telling', request, parseTelling),
  );
  const { prompt, hints, explanation } = puzzle;
  return {
    ...puzzle,
    prompt: textToHtml(prompt),
    hints: hints.map(textToHtml),
    explanation: textToHtml(explanation),
  };
}
