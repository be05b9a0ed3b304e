import type { JSX } from 'preact';
import { pageRuntimes } from '../../runtimes/page.ts';
import { useWebContainerStatus } from '../site/use-webcontainer.ts';

/** WebContainer's state, and the learner's switch for it. */
export function RuntimeSwitch(): JSX.Element {
  const status = useWebContainerStatus();
  if (!status || status.state === 'off')
    return <p>Runs in your browser, on the built-in runtime.</p>;
  return (
    <>
      <p>{status.message}</p>
      <label class="choice">
        <input
          type="checkbox"
          checked={status.state !== 'declined'}
          onChange={(event) => pageRuntimes().webcontainer.setEnabled(event.currentTarget.checked)}
        />
        Use WebContainer
      </label>
    </>
  );
}
