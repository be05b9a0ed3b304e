import type { JSX } from 'preact';
import { emptyProgress } from '../../progress/merge.ts';
import { exerciseScores } from '../../progress/scores.ts';
import { useProgress } from '../site/use-progress.ts';
import { Beliefs, type BeliefLink } from './beliefs.tsx';
import { ChapterTable } from './chapter-table.tsx';
import { MasteryList } from './mastery-list.tsx';
import type { ChapterOutline } from './outline.ts';
import './progress.css';
import { ResumeLink } from './resume-link.tsx';
import { Totals } from './totals.tsx';
import { siteUrl } from '../site/site-url.ts';

interface Props {
  outline: ChapterOutline[];
  passMark: number;
  beliefs: Record<string, BeliefLink>;
}

export function ProgressPage({ outline, passMark, beliefs }: Props): JSX.Element {
  const { attempts } = useProgress() ?? emptyProgress();
  const scores = exerciseScores(attempts);
  return (
    <>
      <div class="stack">
        <Totals outline={outline} scores={scores} attempts={attempts} passMark={passMark} />
        <div class="row">
          <ResumeLink outline={outline} />
          <a class="button" href={siteUrl('/progress/report/')}>
            Completion report
          </a>
        </div>
      </div>
      <section class="progress-section">
        <header>
          <h2>Chapters</h2>
          <p>
            A wrong Check shows the answer, so your first attempts are counted apart from what you
            passed in the end.
          </p>
        </header>
        <ChapterTable outline={outline} scores={scores} />
      </section>
      <section class="progress-section">
        <header>
          <h2>Mastery</h2>
          <p>
            From your first answer to each question, in chapters, practice and tests. Recent answers
            count most.
          </p>
        </header>
        <MasteryList attempts={attempts} outline={outline} />
      </section>
      <section class="progress-section">
        <header>
          <h2>Beliefs to unlearn</h2>
          <p>Each of these would explain a prediction that you got wrong.</p>
        </header>
        <Beliefs attempts={attempts} links={beliefs} />
      </section>
    </>
  );
}
