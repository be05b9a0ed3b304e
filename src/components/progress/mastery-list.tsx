import type { JSX } from 'preact';
import { MASTERED, masteryByConcept } from '../../progress/mastery.ts';
import { CONCEPT_NAMES, CONCEPTS, type Attempt } from '../../schemas/index.ts';
import { siteUrl } from '../site/site-url.ts';
import { counted, percent } from '../site/wording.ts';
import type { ChapterOutline } from './outline.ts';

export function MasteryList(props: {
  attempts: Attempt[];
  outline: ChapterOutline[];
}): JSX.Element {
  const mastery = masteryByConcept(props.attempts);
  return (
    <ul class="mastery">
      {CONCEPTS.map((concept) => {
        const chapter = props.outline.find(({ concepts }) => concepts.includes(concept));
        if (!chapter && !mastery.has(concept)) return null;
        const { level = 0, questions = 0 } = mastery.get(concept) ?? {};
        const name = CONCEPT_NAMES[concept];
        const standing = level >= MASTERED ? 'Mastered' : percent(level);
        return (
          <li key={concept}>
            {chapter ? (
              <a href={siteUrl(`/chapters/${chapter.slug}/`)}>{name}</a>
            ) : (
              <span>{name}</span>
            )}
            <span class="muted small">
              {questions > 0 ? `${standing} · ${counted(questions, 'question')}` : 'Not tried'}
            </span>
            <span
              class={level >= MASTERED ? 'meter right' : 'meter'}
              style={{ '--value': level }}
            />
          </li>
        );
      })}
    </ul>
  );
}
