import type { JSX } from 'preact';
import { groupScore, meetsPassMark, sittings, type ExerciseScore } from '../../progress/scores.ts';
import type { Attempt } from '../../schemas/index.ts';
import { counted, examPercent, percent } from '../site/wording.ts';
import type { ChapterOutline } from './outline.ts';

interface Props {
  outline: ChapterOutline[];
  scores: ReadonlyMap<string, ExerciseScore>;
  attempts: Attempt[];
  passMark: number;
}

export function Totals({ outline, scores, attempts, passMark }: Props): JSX.Element {
  const whole = groupScore(
    scores,
    outline.flatMap(({ exercises }) => exercises),
  );
  const exams = sittings(attempts, 'exam').filter(({ finished }) => finished);
  const [best] = exams.toSorted((a, b) => b.score - a.score);
  const outcome = best && (meetsPassMark(best, passMark) ? 'passed' : 'not passed');
  const totals = [
    [
      'Exercises passed',
      `${whole.passed} of ${whole.total}`,
      `${percent(whole.completion)} of the course`,
    ],
    ['First-attempt score', percent(whole.firstAttempt), 'untried exercises count as 0'],
    [
      'Final exam',
      best ? examPercent(best.score) : 'Not taken',
      outcome ? `${outcome}; ${counted(exams.length, 'sitting')}` : `pass mark ${passMark}%`,
    ],
  ];
  return (
    <dl class="totals">
      {totals.map(([name, value, note]) => (
        <div>
          <dt class="eyebrow">{name}</dt>
          <dd>
            <b>{value}</b> <span class="muted small">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
