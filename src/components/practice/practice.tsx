import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { reviewQueue, type Review } from '../../practice/review.ts';
import { parsePuzzleId, puzzleId, type PuzzleSpec } from '../../practice/spec.ts';
import { CONCEPTS } from '../../schemas/index.ts';
import { Icon } from '../site/icon.tsx';
import { useModule } from '../site/use-module.ts';
import { useProgressValue } from '../site/use-progress.ts';
import { Awaiting } from '../site/use-async.tsx';
import { freshSpec, PuzzleForm, type Wish } from './puzzle-form.tsx';
import { ReviewList } from './review-list.tsx';
import './practice.css';

const CLOCK_MS = 30_000;

interface Drawn {
  spec: PuzzleSpec;
  kind: 'practice' | 'review';
}

/** The open puzzle is kept in the address, so that it survives a reload and can be passed on. */
function readAddress(): Drawn | undefined {
  const [, review, id = ''] = /^#(review\/)?(.*)$/.exec(location.hash) ?? [];
  const spec = parsePuzzleId(id);
  return spec && { spec, kind: review ? 'review' : 'practice' };
}

export function Practice(): JSX.Element {
  const attempts = useProgressValue((progress) => progress.attempts, []);
  const queue = useMemo(() => reviewQueue(attempts ?? []), [attempts]);
  const [wish, setWish] = useState<Wish>({ concept: undefined, difficulty: 1 });
  const [drawn, setDrawn] = useState<Drawn>();
  const [now, setNow] = useState(0);
  const [module, error] = useModule(() => import('./drawn-puzzle.tsx'), drawn !== undefined);

  useEffect(() => {
    const follow = (): void => {
      setDrawn((shown) => readAddress() ?? (location.hash ? shown : undefined));
    };
    const opened = readAddress();
    const asked = CONCEPTS.find((id) => id === new URLSearchParams(location.search).get('concept'));
    if (opened?.kind === 'practice') setWish(opened.spec);
    else if (asked) setWish({ concept: asked, difficulty: 1 });
    follow();
    addEventListener('hashchange', follow);
    return () => {
      removeEventListener('hashchange', follow);
    };
  }, []);

  useEffect(() => {
    setNow(Date.now());
    const clock = setInterval(() => {
      setNow(Date.now());
    }, CLOCK_MS);
    return () => {
      clearInterval(clock);
    };
  }, [attempts]);

  const draw = (): void => {
    location.hash = puzzleId(freshSpec(wish));
  };
  const review = (due: Review): void => {
    location.hash = `review/${puzzleId(freshSpec(due))}`;
  };
  const nextReview = drawn?.kind === 'review' ? queue.find(({ dueAt }) => dueAt <= now) : undefined;
  const answered = drawn && attempts?.some(({ exercise }) => exercise === puzzleId(drawn.spec));

  return (
    <fieldset class="practice stack" role="presentation" disabled={!attempts}>
      <div class="practice-panels">
        <PuzzleForm wish={wish} onChange={setWish} onDraw={draw} />
        <ReviewList queue={queue} now={now} onReview={review} />
      </div>
      {drawn &&
        (module ? (
          <module.DrawnPuzzle {...drawn} />
        ) : (
          <Awaiting error={error} doing="Writing a puzzle" />
        ))}
      {answered && (
        <p class="row">
          <button
            type="button"
            class="button primary"
            onClick={() => {
              if (nextReview) review(nextReview);
              else draw();
            }}
          >
            {nextReview ? 'Next review' : 'Another puzzle'} <Icon name="right" />
          </button>
          {drawn.kind === 'review' && !nextReview && (
            <span class="muted">That was the last review for now.</span>
          )}
        </p>
      )}
    </fieldset>
  );
}
