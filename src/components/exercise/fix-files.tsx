import type { JSX } from 'preact';
import { Awaiting } from '../site/use-async.tsx';
import { useModule } from '../site/use-module.ts';
import { fetchFix } from './fetch-exercise.ts';
import { AuthorHtml } from './html.tsx';
import { NamedListing } from './named-listing.tsx';

/** The files of a fix that the learner can read but not change. */
export function FixFiles({ id }: { id: string }): JSX.Element {
  const [fix, error] = useModule(() => fetchFix(id));
  if (!fix) return <Awaiting error={error} doing="Loading" />;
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
  const [fix, error] = useModule(() => fetchFix(id));
  if (!fix) return <Awaiting error={error} doing="Loading" />;
  return (
    <>
      <AuthorHtml html={fix.explanation} />
      {fix.solutions.map(({ name, code }) => (
        <NamedListing name={name} code={code} />
      ))}
    </>
  );
}
