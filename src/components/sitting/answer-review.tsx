import type { JSX } from 'preact';
import { checkFix, checkPrediction } from '../../check/index.ts';
import type { Attempt } from '../../schemas/index.ts';
import { Code } from '../editor/code.tsx';
import { FileBar } from '../exercise/file-bar.tsx';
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
        <div class="file">
          <FileBar program={question.program} file={question.file} />
          <Code code={answer.code} label="Your code" />
        </div>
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
      <div class="file">
        <FileBar program={question.program} />
        <Code code={files[entry] ?? ''} />
      </div>
      <PredictVerdictView prediction={question} checked={checked} quiet />
    </>
  );
}

/** Runs a marked answer again, to show the feedback that was held back. */
export function AnswerReview({ attempt }: { attempt: Attempt }): JSX.Element {
  const { value, error } = useAsync(() => review(attempt), [attempt.id]);
  return value ?? <Awaiting error={error} doing="Running it again" />;
}
