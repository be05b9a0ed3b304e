import type { JSX } from 'preact';
import { BELIEF_NOTES } from '../../explain/belief-notes.ts';
import type { Belief } from '../../trace/index.ts';
import { siteUrl } from '../site/site-url.ts';
import { Sentence } from '../site/sentence.tsx';

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

/** A wrong belief, why it is wrong, and where to put it right. */
export function BeliefCard({ belief }: { belief: Belief }): JSX.Element {
  const { claim, refutation, chapter, section, exercise } = BELIEF_NOTES[belief];
  const page = siteUrl(`/chapters/${chapter}/`);
  return (
    <div class="belief-card">
      <p class="belief-claim">
        <span class="badge wrong">Not so</span> <Sentence text={`${claim}.`} />
      </p>
      <p>
        <Sentence text={refutation} />
      </p>
      <p class="row small">
        <a href={`${page}#${anchorOf(section)}`}>Read “{section}”</a>
        <a href={`${page}#${exercise}`}>Try a puzzle on just this</a>
      </p>
    </div>
  );
}
