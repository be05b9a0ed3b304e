import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { pageRuntimes } from '../../runtimes/page.ts';

/** WebContainer's state, and the learner's switch for it. Showing it boots nothing. */
export function RuntimeSwitch(): JSX.Element {
  const { webcontainer } = pageRuntimes();
  const [status, setStatus] = useState(webcontainer.status);
  useLayoutEffect(() => {
    setStatus(webcontainer.status);
    return webcontainer.subscribe(setStatus);
  }, []);
  if (status.state === 'off') return <p>Runs in your browser, on the built-in runtime.</p>;
  return (
    <>
      <p>{status.message}</p>
      <label class="choice">
        <input
          type="checkbox"
          checked={status.state !== 'declined'}
          onChange={(event) => webcontainer.setEnabled(event.currentTarget.checked)}
        />
        Use WebContainer
      </label>
    </>
  );
}
