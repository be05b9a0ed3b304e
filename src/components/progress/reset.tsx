import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readMembership } from '../class/learner/membership.ts';
import { downloadProgress } from '../site/download.ts';
import { progressStore } from '../site/progress-store.ts';
import { siteUrl } from '../site/site-url.ts';
import { useProgress } from '../site/use-progress.ts';
import { counted } from '../site/wording.ts';

export function Reset(): JSX.Element {
  const progress = useProgress();
  const [step, setStep] = useState<'idle' | 'asking' | 'done'>('idle');
  const asking = step === 'asking';
  const erase = (event: MouseEvent): void => {
    progressStore().reset();
    setStep('done');
    (event.currentTarget as HTMLElement).closest('.stack')?.querySelector('button')?.focus();
  };
  // The class would send the work back, and be sent the next person's.
  if (progress && readMembership()) {
    return (
      <p>
        This browser is signed in to a class. To erase your work from it,{' '}
        <a href={siteUrl('/class/')}>sign out on the class page</a>.
      </p>
    );
  }
  return (
    <div class="stack">
      <div class="row">
        <button
          type="button"
          class="button"
          aria-expanded={asking}
          disabled={!progress}
          onClick={() => setStep(asking ? 'idle' : 'asking')}
        >
          {asking ? 'Keep my progress' : 'Reset progress…'}
        </button>
        <span role="status">
          {step === 'done' && progress?.attempts.length === 0 && 'Your progress has been erased.'}
        </span>
      </div>
      {asking && progress && (
        <>
          <p class="notice warning">
            This erases {counted(progress.attempts.length, 'answer')} and{' '}
            {counted(progress.drafts.length, 'draft')} from this browser, and cannot be undone.
          </p>
          <div class="row">
            <button type="button" class="button" onClick={downloadProgress}>
              Export first
            </button>
            <button type="button" class="button danger" onClick={erase}>
              Erase everything
            </button>
          </div>
        </>
      )}
    </div>
  );
}
