import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CheckedPrediction } from '../../check/index.ts';
import type { Attempt, AttemptContext, PuzzleRef } from '../../schemas/index.ts';
import { progressStore } from '../site/progress-store.ts';
import { useDraft } from '../site/use-progress.ts';
import { Frame } from './frame.tsx';
import { Help } from './help.tsx';
import { AuthorHtml } from './html.tsx';
import { isBlank } from './is-blank.ts';
import { predictAnswerOf, PredictQuestion, type Puzzle } from './predict-question.tsx';
import { useWorkings } from './use-workings.ts';

export interface PredictProps {
  exercise: Puzzle;
  context?: AttemptContext;
  /** What a generated puzzle is made again from. */
  puzzle?: PuzzleRef;
  label?: string;
  level?: 2 | 3;
  /** The entry file, already highlighted. */
  children?: ComponentChildren;
}

/** A prediction that checks and records itself. Give it a `key` when its exercise can change. */
export function Predict(props: PredictProps): JSX.Element {
  const { exercise, context = { kind: 'chapter' }, label = 'Predict', puzzle } = props;
  const { id, concepts, explanation } = exercise;
  const [draft, change] = useDraft(id);
  const workings = useWorkings(id);
  const [result, setResult] = useState<{ attempt: Attempt; checked: CheckedPrediction }>();
  const { module, busy, problem } = workings;

  const check = (): void => {
    const answer = predictAnswerOf(exercise, draft);
    if (isBlank(answer.lines) && exercise.choices.length > 0) {
      workings.complain('Pick at least one line first.');
    } else if (exercise.asksGuaranteed && answer.guaranteed === undefined) {
      workings.complain('Say whether the order is guaranteed first.');
    } else {
      workings.perform(async ({ checkPrediction, runtimes, toAttempt }) => {
        const checked = await checkPrediction(exercise, answer, runtimes());
        const { hints, solutionViewed } = draft;
        const about = { exercise: id, concepts, context, hints, solutionViewed };
        const attempt = toAttempt({ ...about, ...(puzzle && { puzzle }) }, answer, checked);
        progressStore().record(attempt);
        setResult({ attempt, checked });
      });
    }
  };

  return (
    <Frame {...exercise} label={label} level={props.level} workings={workings}>
      <PredictQuestion puzzle={exercise} draft={draft} onChange={change} listing={props.children}>
        <div class="row no-print">
          <button type="button" class="button primary" aria-disabled={busy} onClick={check}>
            Check
          </button>
          <span class="problem">{problem}</span>
        </div>
      </PredictQuestion>
      {result && module && (
        <module.PredictVerdictView
          key={result.attempt.id}
          prediction={exercise}
          checked={result.checked}
        />
      )}
      {explanation && (
        <Help
          hints={exercise.hints ?? []}
          draft={draft}
          onChange={change}
          passed={workings.standing === 'passed'}
          noun="explanation"
        >
          <AuthorHtml html={explanation} />
        </Help>
      )}
    </Frame>
  );
}
