import type { JSX } from 'preact';
import { emptyProgress } from '../../progress/merge.ts';
import { Icon } from '../site/icon.tsx';
import { siteUrl } from '../site/site-url.ts';
import { useProgress } from '../site/use-progress.ts';
import { resumePoint, type ChapterOutline } from './outline.ts';

export function ResumeLink({ outline }: { outline: ChapterOutline[] }): JSX.Element {
  const point = resumePoint(outline, useProgress() ?? emptyProgress());
  return (
    // Wide enough for each wording, so that learning which applies moves nothing.
    <a class="button primary" style={{ minWidth: '13rem' }} href={siteUrl(point?.path ?? '/exam/')}>
      {point
        ? `${point.started ? 'Resume' : 'Start'} chapter ${point.chapter.number}`
        : 'Take the final exam'}
      <Icon name="right" />
    </a>
  );
}
