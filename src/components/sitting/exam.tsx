import type { ComponentChildren, JSX } from 'preact';
import { meetsPassMark } from '../../progress/scores.ts';
import type { ChapterOutline } from '../progress/outline.ts';
import { siteUrl } from '../site/site-url.ts';
import { examPercent } from '../site/wording.ts';
import { examPaper } from './papers.ts';
import { TestPage } from './test-page.tsx';

interface Props {
  outline: ChapterOutline[];
  /** The ids of the fixes that can be drawn. */
  fixes: string[];
  passMark: number;
  children: ComponentChildren;
}

export function Exam({ outline, fixes, passMark, children }: Props): JSX.Element {
  return (
    <TestPage
      kind="exam"
      name="the exam"
      draw={(sitting) => examPaper(sitting, outline, fixes)}
      headline={(latest) =>
        `${meetsPassMark(latest, passMark) ? 'Passed' : 'Not passed'}, with ${examPercent(latest.score)}`
      }
      outcome={({ right, questions, answers }) => {
        const missed = new Set(answers.flatMap(({ passed, concepts }) => (passed ? [] : concepts)));
        const chapters = outline.filter(({ concepts }) =>
          concepts.some((concept) => missed.has(concept)),
        );
        return (
          <div class="prose">
            <p>
              You got {right} of {questions} right, and the pass mark is {passMark}%. This sitting
              is on your <a href={siteUrl('/progress/report/')}>completion report</a>.
            </p>
            {chapters.length > 0 && (
              <>
                <p>What you missed is taught in these chapters:</p>
                <ol class="sitting-chapters">
                  {chapters.map(({ slug, number, title }) => (
                    <li value={number}>
                      <a href={siteUrl(`/chapters/${slug}/`)}>{title}</a>
                    </li>
                  ))}
                </ol>
              </>
            )}
          </div>
        );
      }}
    >
      {children}
    </TestPage>
  );
}
