import type { JSX } from 'preact';
import { checkFix, checkPrediction, whyUnjudged } from '../../../check/index.ts';
import { pageRuntimes } from '../../../runtimes/page.ts';
import type { Attempt } from '../../../schemas/index.ts';
import { ComparisonView } from '../../exercise/comparison-view.tsx';
import { fetchExercise } from '../../exercise/fetch-exercise.ts';
import { FixVerdictView } from '../../exercise/fix-verdict.tsx';
import '../../exercise/exercise.css';
import '../../exercise/fix.css';
import { InlineCode } from '../../site/inline-code.tsx';
import { Awaiting, useAsync } from '../../site/use-async.tsx';

/** Only the built-in runtime: its sandbox has no network or storage, and so no way to a staff token. */
async function rerun({ exercise: id, answer, passed }: Attempt): Promise<JSX.Element> {
  const exercise = await fetchExercise(id);
  const { builtin } = pageRuntimes();
  if (exercise.kind === 'predict' && answer.kind === 'predict') {
    const { verdict, trace, diagnosis } = await checkPrediction(exercise, answer, { builtin });
    return (
      <>
        <ComparisonView
          comparison={verdict.comparison}
          trace={trace}
          predictedLabel="Their prediction"
        />
        <p>
          <InlineCode
            text={
              verdict.possible && !verdict.passed
                ? verdict.reasons.join(' ')
                : (diagnosis?.why ?? '')
            }
          />
        </p>
      </>
    );
  }
  if (exercise.kind !== 'fix' || answer.kind !== 'fix')
    throw new Error('That answer is not of this exercise’s kind.');
  const checked = await checkFix(exercise, answer, { builtin });
  const unjudged = whyUnjudged(checked.verdict);
  if (unjudged) throw new Error(`This code cannot be checked in your sandbox. ${unjudged}`);
  const agrees = checked.verdict.passed === passed;
  return (
    <>
      <p class={agrees ? 'notice right' : 'notice warning'} role="status">
        {agrees
          ? 'This run agrees with what the learner’s browser reported.'
          : `The learner’s browser reported ${passed ? 'a pass, but this run fails' : 'a failure, but this run passes'}.`}
      </p>
      <FixVerdictView fix={exercise} answer={answer} checked={checked} quiet />
    </>
  );
}

export function Rerun({ attempt }: { attempt: Attempt }): JSX.Element {
  const { value, error } = useAsync(() => rerun(attempt), [attempt]);
  return value ?? <Awaiting error={error} doing="Running" />;
}
