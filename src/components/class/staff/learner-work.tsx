import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grader, Member, Submission } from '../../../classroom/protocol.ts';
import { BELIEF_NOTES } from '../../../explain/belief-notes.ts';
import { Code } from '../../editor/code.tsx';
import { InlineCode } from '../../site/inline-code.tsx';
import { LOAD_FAILED } from '../../site/load-failed.ts';
import { useModule } from '../../site/use-module.ts';
import { counted, formatTime, percent } from '../../site/wording.ts';
import { Dialog } from '../dialog.tsx';
import { Lines } from '../listings.tsx';
import { useLoaded } from '../use-loaded.ts';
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
  exercise: string;
  onClose: () => void;
}

/** One learner's answers to one exercise, the latest first. */
export function LearnerWork({ desk, learner, exercise, onClose }: Props): JSX.Element {
  const path = `/learners/${learner.id}/submissions/${encodeURIComponent(exercise)}`;
  const { value, error } = useLoaded(() => desk.call<Submission[]>('GET', path), [path]);
  const submissions = value?.toSorted((a, b) => b.attempt.at - a.attempt.at);
  return (
    <Dialog
      title={`${learner.name}: ${desk.syllabus.exercises[exercise]?.title ?? exercise}`}
      wide
      onClose={onClose}
    >
      {!submissions && (
        <p class={error ? 'notice wrong' : 'muted'}>{error?.message ?? 'Loading…'}</p>
      )}
      {submissions?.map((submission, index) => (
        <Answer
          key={submission.attempt.id}
          submission={submission}
          number={submissions.length - index}
          latest={index === 0}
        />
      ))}
    </Dialog>
  );
}

function Answer({
  submission,
  number,
  latest,
}: {
  submission: Submission;
  number: number;
  latest: boolean;
}): JSX.Element {
  const { attempt, gradedBy, receivedAt } = submission;
  const { answer, belief } = attempt;
  const [open, setOpen] = useState(latest);
  const [wanted, setWanted] = useState(false);
  const [rerun, failed] = useModule(() => import('./rerun.tsx'), wanted);
  const facts = [
    GRADERS[gradedBy],
    formatTime(attempt.at),
    Math.abs(receivedAt - attempt.at) > PROMPT_MS && `received ${formatTime(receivedAt)}`,
    attempt.context.kind !== 'chapter' && `from the ${attempt.context.kind}`,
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
        <strong>Try {number}</strong>{' '}
        <span class={attempt.passed ? 'badge right' : 'badge wrong'}>
          {attempt.passed ? 'Passed' : `Not passed: ${percent(attempt.score)}`}
        </span>{' '}
        <span class="muted small">{facts.filter(Boolean).join(' · ')}</span>
      </summary>
      {open && (
        <div class="stack">
          {answer.kind === 'fix' && <Code code={answer.code} label={`The code of try ${number}`} />}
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
          {rerun && <rerun.Rerun attempt={attempt} />}
          {failed && <p class="notice wrong">{LOAD_FAILED}</p>}
        </div>
      )}
    </details>
  );
}
