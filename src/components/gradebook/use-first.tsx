import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** The first of a long list, and a button for more, so that 2,000 rows never hold up the page. */
export function useFirst<Item>(items: Item[], step = 50): [Item[], JSX.Element | null] {
  const [steps, setSteps] = useState(1);
  const limit = steps * step;
  const more = (
    <div class="row">
      <button type="button" class="button small" onClick={() => setSteps(steps + 1)}>
        Show more
      </button>
      <span class="muted small">
        Showing {limit} of {items.length}
      </span>
    </div>
  );
  return [items.slice(0, limit), items.length > limit ? more : null];
}
