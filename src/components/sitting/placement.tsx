import type { ComponentChildren, JSX } from 'preact';
import type { ChapterOutline } from '../progress/outline.ts';
import { Icon } from '../site/icon.tsx';
import { siteUrl } from '../site/site-url.ts';
import { counted } from '../site/wording.ts';
import { adviceFor, type Advice } from './advice.ts';
import { placementPaper } from './papers.ts';
import { TestPage } from './test-page.tsx';

const BADGES: Record<Advice, [text: string, className: string]> = {
  skip: ['Skip', 'badge right'],
  read: ['To read', 'badge warning'],
  untested: ['To read, not tested', 'badge'],
};

export function Placement({
  outline,
  children,
}: {
  outline: ChapterOutline[];
  children: ComponentChildren;
}): JSX.Element {
  return (
    <TestPage
      kind="placement"
      name="the test"
      draw={(sitting) => placementPaper(sitting, outline)}
      headline={({ answers }) => {
        const skipped = adviceFor(outline, answers).filter((advice) => advice === 'skip').length;
        return skipped === 0
          ? 'Start from the beginning'
          : `You can skip ${counted(skipped, 'chapter')}`;
      }}
      outcome={({ right, questions, answers }) => {
        const advice = adviceFor(outline, answers);
        const start = outline[advice.findIndex((one) => one !== 'skip')];
        return (
          <>
            <p class="prose">
              You got {right} of {questions} right. One question is a small sample: where you
              guessed, try that chapter’s exercises before you move on.
            </p>
            <div class="row">
              <a
                class="button primary"
                href={siteUrl(start ? `/chapters/${start.slug}/` : '/exam/')}
              >
                {start ? `Start at chapter ${start.number}` : 'Take the final exam'}{' '}
                <Icon name="right" />
              </a>
            </div>
            <table class="table" aria-label="Which chapters to read">
              <tbody>
                {outline.map(({ slug, number, title }, index) => {
                  const [text, className] = BADGES[advice[index] ?? 'untested'];
                  return (
                    <tr>
                      <th scope="row">
                        <a href={siteUrl(`/chapters/${slug}/`)}>
                          {number}. {title}
                        </a>
                      </th>
                      <td class="number">
                        <span class={className}>{text}</span>
                      </td>
                    </tr>
                  );
                })}
              </tbody>
            </table>
          </>
        );
      }}
    >
      {children}
    </TestPage>
  );
}
