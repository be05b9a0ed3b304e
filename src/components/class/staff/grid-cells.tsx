import type { JSX } from 'preact';
import { marks } from '../../../gradebook/marks.ts';
import type { Standing } from '../../../gradebook/standing.ts';
import type { ExerciseScore, GroupScore } from '../../../progress/scores.ts';
import { Icon } from '../../site/icon.tsx';

const STUCK_AFTER = 3;

export function isStuck(score: ExerciseScore | undefined): boolean {
  return score !== undefined && !score.passed && score.answers >= STUCK_AFTER;
}

export function NotTried(): JSX.Element {
  return (
    <td class="muted">
      <span aria-hidden="true">–</span>
      <span class="visually-hidden">Not tried</span>
    </td>
  );
}

export function ExerciseCell({
  score,
  late,
  onOpen,
}: {
  score: ExerciseScore | undefined;
  late: boolean;
  onOpen: () => void;
}): JSX.Element {
  if (!score) return <NotTried />;
  const { passed, answers, hints, viewedSolution } = score;
  const notes = [late && 'late', hints > 0 && 'hint', viewedSolution && 'solution'].filter(Boolean);
  return (
    <td>
      <button
        type="button"
        class="grid-cell"
        data-state={passed ? 'passed' : isStuck(score) ? 'stuck' : 'trying'}
        onClick={onOpen}
      >
        <Icon name={passed ? 'check' : 'cross'} />
        <span class="visually-hidden">{passed ? 'Passed,' : 'Not passed,'}</span> {answers}{' '}
        {answers === 1 ? 'try' : 'tries'} {notes.length > 0 && <small>{notes.join(', ')}</small>}
      </button>
    </td>
  );
}

export function ChapterCell({ score }: { score: GroupScore }): JSX.Element {
  return (
    <td>
      {score.passed} of {score.total} <small>first attempt {marks(score.firstAttempt)}%</small>
      <span class="meter" style={{ '--value': score.completion }} />
    </td>
  );
}

export function ExamCell({
  standing: { exam, examLate },
  onOpen,
}: {
  standing: Standing;
  onOpen: () => void;
}): JSX.Element {
  if (exam === null) return <td class="muted">Not taken</td>;
  return (
    <td>
      <button type="button" class="button small" onClick={onOpen}>
        {marks(exam)}%{examLate && ', late'}
      </button>
    </td>
  );
}

export function Legend(): JSX.Element {
  return (
    <p class="muted small">
      Choose a cell to see the answers. Stuck means {STUCK_AFTER} or more tries without a pass. The
      server grades predictions; a fix’s result is as the learner’s browser reported it.
    </p>
  );
}
