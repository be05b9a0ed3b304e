import type { JSX } from 'preact';
import { siteUrl } from '../../site/site-url.ts';
import '../class.css';
import { ServerGate } from '../server-gate.tsx';
import { useFragment } from '../use-fragment.ts';
import { useAsync } from '../../site/use-async.tsx';
import { ClassList } from './class-list.tsx';
import { loadTeaching, type Teaching } from './staff-keys.ts';

interface Props {
  title: string;
  /** What to show for the class that the address names. */
  children: (taught: Teaching['classes'][number]) => JSX.Element;
}

/** Signs staff in from their link, and has them choose a class. */
export function StaffGate(props: Props): JSX.Element {
  const [token] = useFragment('key');
  const { value: teaching, error } = useAsync(() => loadTeaching(token), [token]);
  const wanted = teaching && new URLSearchParams(location.search).get('class');
  const taught = teaching?.classes.find(({ id }) => id === wanted);
  if (taught) return props.children(taught);
  const signedIn = teaching && (!!teaching.instructor || teaching.classes.length > 0);
  return (
    <ServerGate title={props.title}>
      <div class="class-narrow stack">
        <h1>{props.title}</h1>
        {(teaching?.rejected ?? error) && (
          <p class="notice wrong" role="alert">
            {error ?? 'That link does not work here. It may have been replaced by a newer one.'}
          </p>
        )}
        {signedIn && wanted && (
          <p class="notice warning">That class is gone, or your link is not for it.</p>
        )}
        {signedIn && <ClassList teaching={teaching} />}
        {teaching && !signedIn && <SignedOut />}
      </div>
    </ServerGate>
  );
}

function SignedOut(): JSX.Element {
  return (
    <>
      <p class="lede">Open your private link in this browser to see your classes.</p>
      <p>
        The class server printed the instructor’s link when it first started. If that is lost, this
        makes a new one:
      </p>
      <pre class="listing" translate={false} tabIndex={0} role="group" aria-label="Command">
        npm run class -- link
      </pre>
      <p>
        Assistants get their link from the instructor. Learners{' '}
        <a href={siteUrl('/class/')}>join with a code</a>.
      </p>
    </>
  );
}
