import type { JSX } from 'preact';
import { checkFix, checkPrediction } from '../../check/index.ts';
import type { Attempt } from '../../schemas/index.ts';
import { Code } from '../editor/code.tsx';
import { FixVerdictView } from '../exercise/fix-verdict.tsx';
import { PredictVerdictView } from '../exercise/predict-verdict.tsx';
import { runtimes } from '../exercise/runtimes.ts';
import { loadQuestion } from './questions.ts';
import { useAsync } from '../site/use-async.tsx';

async function review({ exercise, answer }: Attempt): Promise<JSX.Element> {
  const question = await loadQuestion(exercise);
  if (question.kind === 'fix' && answer.kind === 'fix') {
    const checked = await checkFix(question, answer, runtimes());
    return (
      <>
        <Code code={answer.code} label="Your code" />
        <FixVerdictView fix={question} answer={answer} checked={checked} quiet />
      </>
    );
  }
  if (question.kind !== 'predict' || answer.kind !== 'predict') {
    throw new Error('This question is no longer part of the course.');
  }
  const { files, entry } = question.program;
  const checked = await checkPrediction(question, answer, runtimes());
  return (
    <>
      <Code code={files[entry] ?? ''} />
      <PredictVerdictView prediction={question} checked={checked} quiet />
    </>
  );
}

/** Runs a marked answer again, to show the feedback that was held back. */
export function AnswerReview({ attempt }: { attempt: Attempt }): JSX.Element {
  const { value, error: problem } = useAsync(() => review(attempt), [attempt.id]);
  return (
    value ?? <p class={problem ? 'problem' : 'muted small'}>{problem ?? 'Running it again…'}</p>
  );
}
