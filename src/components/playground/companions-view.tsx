import type { JSX } from 'preact';
import { Disclosure } from '../exercise/disclosure.tsx';
import { NamedListing } from '../exercise/named-listing.tsx';
import type { Companions } from './share-link.ts';

/** The files and environment variables that came with a link's code. */
export function CompanionsView(props: {
  companions: Companions;
  onRemove: () => void;
}): JSX.Element {
  const { files, env } = props.companions;
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const summary = (
    <>
      With <span translate={false}>{[...Object.keys(files), ...variables].join(', ')}</span>
    </>
  );
  return (
    <Disclosure summary={summary}>
      {Object.entries(files).map(([name, text]) => (
        <NamedListing key={name} name={name} code={text} />
      ))}
      <p>
        <button type="button" class="button small" onClick={props.onRemove}>
          Remove these
        </button>
      </p>
    </Disclosure>
  );
}
