import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { DIFFICULTY_NAMES, puzzleId, type PuzzleSpec } from '../../practice/index.ts';
import { CONCEPT_NAMES } from '../../schemas/index.ts';
import { Predict } from '../exercise/predict.tsx';
import { Awaiting, useAsync } from '../site/use-async.tsx';
import { drawPuzzle } from './draw-puzzle.ts';

interface DrawnPuzzleProps {
  spec: PuzzleSpec;
  kind: 'practice' | 'review';
}

export function DrawnPuzzle({ spec, kind }: DrawnPuzzleProps): JSX.Element {
  const { value: puzzle, error } = useAsync(() => drawPuzzle(spec), [puzzleId(spec)]);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!puzzle) return;
    root.current?.focus({ preventScroll: true });
    root.current?.scrollIntoView({ block: 'start' });
  }, [puzzle]);

  const label = [
    kind === 'review' && 'Review',
    CONCEPT_NAMES[spec.concept],
    DIFFICULTY_NAMES[spec.difficulty],
  ];
  return (
    <div ref={root} tabIndex={-1} class="drawn-puzzle">
      {puzzle ? (
        <Predict
          key={puzzle.id}
          exercise={puzzle}
          puzzle={spec}
          context={{ kind }}
          label={label.filter(Boolean).join(' · ')}
          level={2}
        />
      ) : (
        <Awaiting error={error} doing="Writing a puzzle" />
      )}
    </div>
  );
}
