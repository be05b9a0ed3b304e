import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Unreachable } from '../../classroom/client.ts';
import { SERVICE } from '../../classroom/protocol.ts';
import { siteUrl } from '../site/site-url.ts';
import { classClient } from './api.ts';
import { useAsync } from '../site/use-async.tsx';

/** Shows its children once a class server has answered, and otherwise says why none has. */
export function ServerGate({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const [tries, setTries] = useState(0);
  const { value, error, cause } = useAsync(
    () => classClient().call<{ service?: string } | null>('GET', '/hello'),
    [tries],
  );
  if (value?.service === SERVICE) return <>{children}</>;
  // A static host answers, but with a page or a 404. A proxy whose server is down gives a 5xx.
  const down = cause instanceof Unreachable && (cause.status ?? 500) >= 500;
  return (
    <div class="class-narrow stack">
      <h1>{title}</h1>
      {value === undefined && !error ? (
        <p class="muted">Looking for the class server…</p>
      ) : down ? (
        <>
          <p class="notice warning" role="alert">
            {error}
          </p>
          <div>
            <button type="button" class="button" onClick={() => setTries(tries + 1)}>
              Try again
            </button>
          </div>
        </>
      ) : (
        <NoServer />
      )}
    </div>
  );
}

function NoServer(): JSX.Element {
  return (
    <>
      <p class="lede">
        This copy of the course has no class server, so there is no class to join or teach here.
      </p>
      <section class="panel stack">
        <h2>If you are learning</h2>
        <p>
          Your instructor’s class is at another address: use the link or QR code that they gave you.
          To take your work there, or to hand it in as a file,{' '}
          <a href={siteUrl('/progress/')}>export your progress</a>.
        </p>
      </section>
      <section class="panel stack">
        <h2>If you are teaching</h2>
        <p>
          Start a class server on your own machine. It serves this course too, and prints your
          private link.
        </p>
        <pre class="listing" translate={false} tabIndex={0} role="group" aria-label="Command">
          npm run class -- --host 0.0.0.0
        </pre>
        <p>
          The <a href={siteUrl('/gradebook/')}>gradebook</a> and the{' '}
          <a href={siteUrl('/class/worksheets/')}>printable worksheets</a> need no server.
        </p>
      </section>
    </>
  );
}
