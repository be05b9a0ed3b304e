import type { JSX } from 'preact';
import { LOAD_FAILED } from '../site/load-failed.ts';
import { useModule } from '../site/use-module.ts';
import { fetchFix } from './fetch-exercise.ts';
import { AuthorHtml } from './html.tsx';
import { NamedListing } from './named-listing.tsx';

function Waiting({ failed }: { failed: boolean }): JSX.Element {
  return <p class={failed ? 'problem' : 'muted small'}>{failed ? LOAD_FAILED : 'Loading…'}</p>;
}

/** The files of a fix that the learner can read but not change. */
export function FixFiles({ id }: { id: string }): JSX.Element {
  const [fix, failed] = useModule(() => fetchFix(id));
  if (!fix) return <Waiting failed={failed} />;
  return (
    <>
      {fix.shown.map((name) => (
        <NamedListing name={name} code={fix.program.files[name] ?? ''} />
      ))}
    </>
  );
}

/** Shown apart from the editor, which keeps the learner's own code. */
export function FixSolutions({ id }: { id: string }): JSX.Element {
  const [fix, failed] = useModule(() => fetchFix(id));
  if (!fix) return <Waiting failed={failed} />;
  return (
    <>
      <AuthorHtml html={fix.explanation} />
      {fix.solutions.map(({ name, code }) => (
        <NamedListing name={name} code={code} />
      ))}
    </>
  );
}
