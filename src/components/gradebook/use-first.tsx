import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** The first of a long list, and a button for more, so that 2,000 rows never hold up the page. */
export function useFirst<Item>(items: Item[], step = 100): [Item[], JSX.Element | null] {
  const [limit, setLimit] = useState(step);
  const more = (
    <div class="row">
      <button type="button" class="button small" onClick={() => setLimit(limit + step)}>
        Show more
      </button>
      <span class="muted small">
        Showing {limit} of {items.length}
      </span>
    </div>
  );
  return [items.slice(0, limit), items.length > limit ? more : null];
}
