import type { JSX } from 'preact';
import { checkFix, checkPrediction } from '../../check/index.ts';
import type { Attempt } from '../../schemas/index.ts';
import { runFacts } from '../exercise/file-bar.tsx';
import { NamedListing } from '../exercise/named-listing.tsx';
import { FixVerdictView } from '../exercise/fix-verdict.tsx';
import { PredictVerdictView } from '../exercise/predict-verdict.tsx';
import { runtimes } from '../exercise/runtimes.ts';
import { loadQuestion } from './questions.ts';
import { Awaiting, useAsync } from '../site/use-async.tsx';

async function review({ exercise, answer }: Attempt): Promise<JSX.Element> {
  const question = await loadQuestion(exercise);
  if (question.kind === 'fix' && answer.kind === 'fix') {
    const checked = await checkFix(question, answer, runtimes());
    return (
      <>
        <NamedListing name={question.file} code={answer.code} />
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
      <NamedListing name={entry} code={files[entry] ?? ''} facts={runFacts(question.program)} />
      <PredictVerdictView prediction={question} checked={checked} quiet />
    </>
  );
}

/** Runs a marked answer again, to show the feedback that was held back. */
export function AnswerReview({ attempt }: { attempt: Attempt }): JSX.Element {
  const { value, error } = useAsync(() => review(attempt), [attempt.id]);
  return value ?? <Awaiting error={error} doing="Running it again" />;
}
