import type { JSX } from 'preact';
import type { Review } from '../../practice/review.ts';
import { CONCEPT_NAMES } from '../../schemas/index.ts';
import { counted } from '../site/wording.ts';

const MINUTE = 60_000;

function whenDue(waitMs: number): string {
  const minutes = Math.ceil(waitMs / MINUTE);
  if (minutes < 60) return `in ${counted(minutes, 'minute')}`;
  const hours = Math.round(minutes / 60);
  return hours < 24
    ? `in ${counted(hours, 'hour')}`
    : `in ${counted(Math.round(hours / 24), 'day')}`;
}

interface ReviewListProps {
  queue: Review[];
  now: number;
  onReview: (review: Review) => void;
}

export function ReviewList({ queue, now, onReview }: ReviewListProps): JSX.Element {
  const due = queue.filter(({ dueAt }) => dueAt <= now);
  const [first] = due;
  return (
    <section class="panel stack" aria-labelledby="review">
      <h2 id="review">Review</h2>
      {queue.length === 0 ? (
        <p class="muted">
          Nothing to review. A concept that you miss comes back here after ten minutes, then at
          longer and longer gaps, with a new puzzle each time.
        </p>
      ) : (
        <ul class="review-list" tabIndex={0} aria-label="Concepts to review">
          {queue.map(({ concept, dueAt }) => (
            <li key={concept}>
              {CONCEPT_NAMES[concept]}
              {dueAt <= now ? (
                <span class="badge warning">due now</span>
              ) : (
                <span class="muted small">{whenDue(dueAt - now)}</span>
              )}
            </li>
          ))}
        </ul>
      )}
      {first && (
        <p>
          <button type="button" class="button primary" onClick={() => onReview(first)}>
            Review {counted(due.length, 'concept')}
          </button>
        </p>
      )}
    </section>
  );
}
