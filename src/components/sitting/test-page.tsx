import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { newId } from '../../progress/id.ts';
import type { Sitting } from '../../progress/scores.ts';
import { CONCEPT_NAMES, type Attempt } from '../../schemas/index.ts';
import { isBlank } from '../exercise/is-blank.ts';
import { Disclosure } from '../exercise/disclosure.tsx';
import '../exercise/exercise.css';
import { Icon } from '../site/icon.tsx';
import { Awaiting } from '../site/use-async.tsx';
import { progressStore } from '../site/progress-store.ts';
import { useModule } from '../site/use-module.ts';
import { useProgress } from '../site/use-progress.ts';
import { beginPaper, standingIn, type TestKind } from './paper.ts';
import './sitting.css';

interface Props {
  kind: TestKind;
  /** "the exam". */
  name: string;
  /** The ids of a new sitting's questions. */
  draw: (sitting: string) => string[];
  headline: (latest: Sitting) => string;
  outcome: (latest: Sitting) => ComponentChildren;
  /** What to know before starting. */
  children: ComponentChildren;
}

const load = (): Promise<typeof import('./workings.ts')> => import('./workings.ts');

function Review({ attempt }: { attempt: Attempt }): JSX.Element {
  const [module, error] = useModule(load);
  return module ? (
    <module.AnswerReview attempt={attempt} />
  ) : (
    <Awaiting error={error} doing="Running it again" />
  );
}

function markOf({ passed, answer }: Attempt): string {
  if (passed) return 'Right';
  return isBlank(answer.lines) ? 'Not answered' : 'Wrong';
}

function Answers({ answers }: { answers: Attempt[] }): JSX.Element {
  return (
    <section class="exercise" aria-label="Your answers">
      <div class="exercise-body sitting-answers">
        {answers
          .toSorted((a, b) => a.id.localeCompare(b.id))
          .map((attempt, index) => (
            <Disclosure
              key={attempt.id}
              summary={
                <>
                  {index + 1}. {attempt.answer.kind === 'fix' && 'Fix: '}
                  {attempt.concepts.map((concept) => CONCEPT_NAMES[concept]).join(', ')}
                  <span class={attempt.passed ? 'badge right' : 'badge wrong'}>
                    <Icon name={attempt.passed ? 'check' : 'cross'} /> {markOf(attempt)}
                  </span>
                </>
              }
            >
              <Review attempt={attempt} />
            </Disclosure>
          ))}
      </div>
    </section>
  );
}

/** The exam and the placement test: the rules, the paper, and then the result. */
export function TestPage({ kind, name, draw, headline, outcome, children }: Props): JSX.Element {
  const progress = useProgress();
  const { paper, finished = [] } = progress ? standingIn(progress, kind) : {};
  // Drawing a question runs it, and nothing runs on page load, so a paper waits to be resumed.
  const [open, setOpen] = useState(false);
  const [module, error] = useModule(load, open);
  const latest = finished.at(-1);
  const result = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (open) result.current?.focus();
  }, [latest?.id]);

  if (open && paper && progress && module) {
    return <module.PaperView key={paper.sitting} paper={paper} progress={progress} />;
  }
  const start = (): void => {
    const sitting = newId();
    if (!paper) beginPaper(progressStore(), { kind, sitting, questions: draw(sitting) });
    setOpen(true);
  };
  const done = !paper && latest;
  return (
    <div class="stack sitting">
      {done ? (
        <>
          <h2 ref={result} tabIndex={-1} class="sitting-headline">
            {headline(done)}
          </h2>
          {outcome(done)}
          <h2>Your answers</h2>
          <Answers answers={done.answers} />
        </>
      ) : (
        children
      )}
      <div class="row">
        <button
          type="button"
          class={done ? 'button' : 'button primary'}
          disabled={!progress}
          onClick={start}
        >
          {done ? `Take ${name} again` : `${paper ? 'Resume' : 'Start'} ${name}`}
        </button>
        {error && <span class="problem">{error}</span>}
      </div>
    </div>
  );
}
