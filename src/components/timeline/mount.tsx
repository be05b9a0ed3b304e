import { render } from 'preact';
import type { Program } from '../../trace/index.ts';
import { LazyTimeline } from './lazy-timeline.tsx';

/** Swaps an embed's listing for the timeline of its program. */
export function mountTimeline(embed: HTMLElement): void {
  const program = JSON.parse(embed.dataset.program ?? '') as Program;
  embed.replaceChildren();
  render(<LazyTimeline program={program} />, embed);
}
