import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grader, Member, Submission } from '../../../classroom/protocol.ts';
import { BELIEF_NOTES } from '../../../explain/belief-notes.ts';
import { marks } from '../../../gradebook/marks.ts';
import { countsForExercise } from '../../../progress/scores.ts';
import { Code } from '../../editor/code.tsx';
import { InlineCode } from '../../site/inline-code.tsx';
import { useModule } from '../../site/use-module.ts';
import { counted, formatTime } from '../../site/wording.ts';
import { Dialog } from '../dialog.tsx';
import { Lines } from '../listings.tsx';
import { Awaiting, useAsync } from '../../site/use-async.tsx';
import type { Desk } from './use-class.ts';

const GRADERS: Record<Grader, string> = {
  server: 'Graded by the server',
  browser: 'Reported by the browser',
  pending: 'Reported by the browser, and about to be graded',
};
/** An answer that arrived later than this was given offline, or on a device whose clock is wrong. */
const PROMPT_MS = 10 * 60_000;

interface Props {
  desk: Desk;
  learner: Member;
  exercise?: string;
  onClose: () => void;
}

/** One learner's answers to an exercise or, with none named, their exam's fixes. The latest comes first. */
export function LearnerWork({ desk, learner, exercise, onClose }: Props): JSX.Element {
  const titleOf = (id: string): string => desk.syllabus.exercises[id]?.title ?? id;
  const { value: submissions, error } = useAsync(async () => {
    const wanted = ({ attempt }: Submission): boolean =>
      exercise === undefined
        ? attempt.context.kind === 'exam' && attempt.answer.kind === 'fix'
        : countsForExercise(attempt);
    const ids = exercise
      ? [exercise]
      : desk.work
          .get(learner.id)
          ?.filter(wanted)
          .map(({ attempt }) => attempt.exercise);
    const lists = [...new Set(ids)].map((id) =>
      desk.call<Submission[]>('GET', `/learners/${learner.id}/submissions/${id}`),
    );
    return (await Promise.all(lists))
      .flat()
      .filter(wanted)
      .sort((a, b) => b.attempt.at - a.attempt.at);
  }, [learner.id, exercise]);
  return (
    <Dialog
      title={`${learner.name}: ${exercise ? titleOf(exercise) : 'the exam’s fixes'}`}
      wide
      onClose={onClose}
    >
      {!submissions && <Awaiting error={error} doing="Loading" />}
      {submissions?.length === 0 && <p class="muted">There are none.</p>}
      {submissions?.map((submission, index) => (
        <Answer
          key={submission.attempt.id}
          submission={submission}
          label={
            exercise ? `Try ${submissions.length - index}` : titleOf(submission.attempt.exercise)
          }
          latest={index === 0}
        />
      ))}
    </Dialog>
  );
}

function Answer({
  submission,
  label,
  latest,
}: {
  submission: Submission;
  label: string;
  latest: boolean;
}): JSX.Element {
  const { attempt, gradedBy, receivedAt } = submission;
  const { answer, belief } = attempt;
  const [open, setOpen] = useState(latest);
  const [wanted, setWanted] = useState(false);
  const [rerun, error] = useModule(() => import('./rerun.tsx'), wanted);
  const facts = [
    GRADERS[gradedBy],
    formatTime(attempt.at),
    Math.abs(receivedAt - attempt.at) > PROMPT_MS && `received ${formatTime(receivedAt)}`,
    attempt.context.kind === 'terminal' && 'in a terminal',
    attempt.hints > 0 && counted(attempt.hints, 'hint'),
    attempt.solutionViewed && 'solution viewed',
  ];
  return (
    <details
      class="learner-answer"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <strong>{label}</strong>{' '}
        <span class={attempt.passed ? 'badge right' : 'badge wrong'}>
          {attempt.passed ? 'Passed' : `Not passed: ${marks(attempt.score)}%`}
        </span>{' '}
        <span class="muted small">{facts.filter(Boolean).join(' · ')}</span>
      </summary>
      {open && (
        <div class="stack">
          {answer.kind === 'fix' && <Code code={answer.code} label={`Code: ${label}`} />}
          {answer.lines && <Lines lines={answer.lines} />}
          {belief && (
            <p class="notice">
              It fits the belief “<InlineCode text={BELIEF_NOTES[belief].claim} />
              ”.
            </p>
          )}
          {!wanted && (
            <div>
              <button type="button" class="button small" onClick={() => setWanted(true)}>
                {answer.kind === 'fix' ? 'Run it in my sandbox' : 'Compare with the output'}
              </button>
            </div>
          )}
          {wanted &&
            (rerun ? (
              <rerun.Rerun attempt={attempt} />
            ) : (
              <Awaiting error={error} doing="Loading" />
            ))}
        </div>
      )}
    </details>
  );
}
