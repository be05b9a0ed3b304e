import type { JSX } from 'preact';
import { groupScore, type ExerciseScore } from '../../progress/scores.ts';
import { siteUrl } from '../site/site-url.ts';
import { percent } from '../site/wording.ts';
import type { ChapterOutline } from './outline.ts';

interface Props {
  outline: ChapterOutline[];
  scores: ReadonlyMap<string, ExerciseScore>;
}

export function ChapterTable({ outline, scores }: Props): JSX.Element {
  return (
    <div class="table-scroll" tabIndex={0} role="group" aria-label="Scores by chapter">
      <table class="table chapter-table">
        <thead>
          <tr>
            <th scope="col">Chapter</th>
            <th scope="col" class="number">
              Passed
            </th>
            <th scope="col" class="number">
              First attempt
            </th>
            <th scope="col" class="number">
              Hints
            </th>
            <th scope="col" class="number">
              Solutions seen
            </th>
          </tr>
        </thead>
        <tbody>
          {outline.map(({ slug, number, title, exercises }) => {
            const score = groupScore(scores, exercises);
            const tried = exercises.some((id) => scores.has(id));
            return (
              <tr class={tried ? undefined : 'muted'}>
                <th scope="row">
                  <a href={siteUrl(`/chapters/${slug}/`)}>
                    <span>{number}</span> {title}
                  </a>
                </th>
                <td class={score.completion === 1 ? 'number complete' : 'number'}>
                  {score.passed}/{score.total}
                </td>
                <td class="number">{tried ? percent(score.firstAttempt) : '–'}</td>
                <td class="number">{tried ? score.hints : '–'}</td>
                <td class="number">{tried ? score.viewedSolutions : '–'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
