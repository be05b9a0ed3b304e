import type { ComponentChildren, JSX } from 'preact';
import { FixFiles } from '../exercise/fix-files.tsx';
import { Disclosure } from '../exercise/disclosure.tsx';
import { FixQuestion } from '../exercise/fix-question.tsx';
import { AuthorHtml } from '../exercise/html.tsx';
import { PredictQuestion } from '../exercise/predict-question.tsx';
import { useDraft } from '../site/use-progress.ts';
import { loadQuestion } from './questions.ts';
import { Awaiting, useAsync } from '../site/use-async.tsx';

interface Props {
  id: string;
  draftId: string;
  /** The way on, under the answer. */
  children: ComponentChildren;
}

/** One question with no feedback. Give it a `key`. */
export function QuestionView({ id, draftId, children }: Props): JSX.Element {
  const { value: question, error } = useAsync(() => loadQuestion(id), [id]);
  const [draft, change] = useDraft(draftId);
  if (!question) {
    return (
      <div class="sitting-wait">
        <Awaiting error={error} doing="Drawing the question" />
      </div>
    );
  }
  if (question.kind === 'predict') {
    return (
      <div class="exercise-body">
        <PredictQuestion puzzle={question} draft={draft} onChange={change}>
          {children}
        </PredictQuestion>
      </div>
    );
  }
  return (
    <div class="exercise-body">
      <div class="exercise-heading">
        <h3>{question.title}</h3>
        <AuthorHtml html={question.prompt} />
      </div>
      <FixQuestion fix={question} draft={draft} onChange={change}>
        {children}
      </FixQuestion>
      <Disclosure summary="The harness that calls your code">
        <FixFiles id={id} />
      </Disclosure>
    </div>
  );
}
