import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parsePuzzleId } from '../../practice/spec.ts';
import { draftOf, type Progress } from '../../progress/merge.ts';
import type { Attempt } from '../../schemas/index.ts';
import { isBlank } from '../exercise/is-blank.ts';
import { wake } from '../exercise/runtimes.ts';
import { Icon } from '../site/icon.tsx';
import { progressStore } from '../site/progress-store.ts';
import { messageOf } from '../site/use-async.tsx';
import { counted } from '../site/wording.ts';
import { abandonPaper, answerId, type Paper } from './paper.ts';
import { QuestionView } from './question-view.tsx';
import { lacksGuarantee, loadQuestion, markQuestion } from './questions.ts';

/** A test under way: one question at a time, in any order, marked when the learner finishes. */
export function PaperView({ paper, progress }: { paper: Paper; progress: Progress }): JSX.Element {
  const { kind, questions } = paper;
  const drafts = questions.map((_, index) => draftOf(progress, answerId(paper, index)));
  const answered = drafts.map(({ lines }) => !isBlank(lines));
  const [index, setIndex] = useState(() =>
    drafts.reduce((last, { at }, next) => (at > (drafts[last]?.at ?? 0) ? next : last), 0),
  );
  const [status, setStatus] = useState<{ text: string; busy?: true }>();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [index]);

  const finish = async (): Promise<void> => {
    const attempts: Attempt[] = [];
    for (const [at, draft] of drafts.entries()) {
      setStatus({ text: 'Marking…', busy: true });
      if (lacksGuarantee(await loadQuestion(questions[at] ?? ''), draft)) {
        setIndex(at);
        throw new Error(`Say whether the order in question ${at + 1} is guaranteed.`);
      }
      try {
        attempts.push(await markQuestion(paper, at, draft));
      } catch (cause) {
        setIndex(at);
        throw new Error(`Question ${at + 1}: ${messageOf(cause)}`, { cause });
      }
    }
    progressStore().merge({ attempts });
  };

  const id = questions[index];
  const open = answered.filter((done) => !done).length;
  const move = (to: number): void => {
    if (status?.busy) return;
    setStatus(undefined);
    setIndex(to);
  };
  const title = id === undefined ? 'Finish' : `Question ${index + 1} of ${questions.length}`;
  return (
    <div class="stack">
      <nav class="sitting-steps" aria-label="Questions">
        {questions.map((_, at) => (
          <button
            type="button"
            class={answered[at] ? 'answered' : undefined}
            aria-label={`Question ${at + 1}${answered[at] ? ', answered' : ''}`}
            aria-current={at === index ? 'step' : undefined}
            onClick={() => move(at)}
          >
            {at + 1}
          </button>
        ))}
        <button
          type="button"
          aria-current={id === undefined ? 'step' : undefined}
          onClick={() => move(questions.length)}
        >
          Finish
        </button>
      </nav>
      <section class="exercise" onInput={id === undefined || parsePuzzleId(id) ? undefined : wake}>
        <header class="exercise-heading">
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <p class="prose compact">
            {id === undefined
              ? `${open === 0 ? 'Every question has an answer' : `${counted(open, 'question')} with no prediction will be marked wrong`}. After marking, nothing can be changed.`
              : parsePuzzleId(id)
                ? 'In what order does this print? Leave out any line that never prints.'
                : 'Repair the code, and predict its trace. Both have to be right.'}
          </p>
          <p role="status" class={status?.busy ? 'muted' : 'problem'}>
            {status?.text}
          </p>
        </header>
        {id === undefined ? (
          <div class="row sitting-finish">
            <button
              type="button"
              class="button primary"
              aria-disabled={status?.busy}
              onClick={() => {
                if (!status?.busy)
                  finish().catch((error: unknown) => setStatus({ text: messageOf(error) }));
              }}
            >
              Mark my answers
            </button>
            <button
              type="button"
              class="button quiet"
              onClick={() => {
                if (confirm('Discard your answers without marking them?'))
                  abandonPaper(progressStore(), kind);
              }}
            >
              Discard this sitting
            </button>
          </div>
        ) : (
          <QuestionView key={index} id={id} draftId={answerId(paper, index)}>
            <div class="row">
              <button type="button" class="button primary" onClick={() => move(index + 1)}>
                {answered[index] ? 'Next' : 'Skip'} <Icon name="right" />
              </button>
            </div>
          </QuestionView>
        )}
      </section>
    </div>
  );
}
