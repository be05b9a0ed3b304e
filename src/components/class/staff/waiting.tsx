import type { JSX } from 'preact';
import type { Connection } from '../../../classroom/client.ts';
import { siteUrl } from '../../site/site-url.ts';
import { ConnectionBadge } from '../connection-badge.tsx';

/** In place of a class that has not loaded, or that this link has lost. */
export function Waiting({
  name,
  connection,
}: {
  name: string;
  connection: Connection;
}): JSX.Element {
  return (
    <div class="class-narrow stack">
      <h1>{name}</h1>
      {connection === 'signed-out' ? (
        <p class="notice wrong" role="alert">
          Your link has been replaced or withdrawn, or the class was deleted. Go to{' '}
          <a href={siteUrl('/class/teach/')}>your classes</a>.
        </p>
      ) : (
        <p>
          <ConnectionBadge connection={connection} />
        </p>
      )}
    </div>
  );
}
