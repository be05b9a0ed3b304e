import type { JSX } from 'preact';
import { emptyProgress } from '../../progress/merge.ts';
import { exerciseScores, meetsPassMark, sittings } from '../../progress/scores.ts';
import { useProgress } from '../site/use-progress.ts';
import { examPercent, formatDate, formatDates } from '../site/wording.ts';
import { ChapterTable } from './chapter-table.tsx';
import { LearnerFields } from './learner-fields.tsx';
import type { ChapterOutline } from './outline.ts';
import './progress.css';
import { Totals } from './totals.tsx';

export function Report({
  outline,
  passMark,
}: {
  outline: ChapterOutline[];
  passMark: number;
}): JSX.Element {
  const progress = useProgress();
  const { attempts, learner = {} } = progress ?? emptyProgress();
  const scores = exerciseScores(attempts);
  const exams = sittings(attempts, 'exam').filter(({ finished }) => finished);
  const [first, last] = [attempts[0], attempts.at(-1)];
  const facts = [
    learner.email,
    learner.studentId,
    first && last && `Studied ${formatDates(first.at, last.at)}`,
    progress && `Issued ${formatDate(Date.now())}`,
  ];
  return (
    <div class="stack report">
      <LearnerFields />
      <div>
        <h2>{learner.name ?? 'No name given'}</h2>
        <p class="muted">{facts.filter(Boolean).join(' · ')}&nbsp;</p>
      </div>
      <Totals outline={outline} scores={scores} attempts={attempts} passMark={passMark} />
      <ChapterTable outline={outline} scores={scores} />
      {exams.length > 0 && (
        <table class="table">
          <caption>Exam sittings, against a pass mark of {passMark}%</caption>
          <tbody>
            {exams.map((exam) => (
              <tr>
                <th scope="row">{formatDate(exam.at)}</th>
                <td class="number">
                  {exam.right} of {exam.questions}
                </td>
                <td class="number">{examPercent(exam.score)}</td>
                <td class="number">{meetsPassMark(exam, passMark) ? 'Passed' : 'Not passed'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="muted small">
        These figures were worked out in the learner’s own browser. They record practice, and are
        not a supervised assessment.
      </p>
    </div>
  );
}
