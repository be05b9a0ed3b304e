import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pageRuntimes } from '../../runtimes/page.ts';
import { DEFAULT_NODE, NODE_MAJORS, type NodeMajor } from '../../trace/index.ts';
import { announce } from '../site/announce.ts';
import { download } from '../site/download.ts';
import { messageOf } from '../site/use-async.tsx';
import { useWebContainerStatus } from '../site/use-webcontainer.ts';
import { runCorpus, type Tally } from './run-corpus.ts';
import './runtime-check.css';
import { summaryOf, TallyView } from './tally-view.tsx';

export function RuntimeCheck(): JSX.Element {
  const [node, setNode] = useState<NodeMajor>(DEFAULT_NODE);
  const status = useWebContainerStatus();
  const [tallies, setTallies] = useState<Tally[]>([]);
  const [fault, setFault] = useState('');
  const [running, setRunning] = useState(false);
  const current = useRef<AbortController>();

  function stop(): void {
    current.current?.abort();
    setRunning(false);
  }

  async function start(): Promise<void> {
    const { signal } = (current.current = new AbortController());
    const latest = new Map<string, Tally>();
    setTallies([]);
    setFault('');
    setRunning(true);
    try {
      for await (const tally of runCorpus(pageRuntimes(), node)) {
        if (signal.aborted) return;
        setTallies([...latest.set(tally.runtime, tally).values()]);
        if (tally.checked === tally.total) announce(summaryOf(tally));
      }
    } catch (error) {
      if (!signal.aborted) setFault(messageOf(error));
    }
    if (!signal.aborted) setRunning(false);
  }

  function save(): void {
    const report = { version: 1, browser: navigator.userAgent, webcontainer: status, tallies };
    download('tickwise-runtime-check.json', JSON.stringify(report, null, 2), 'application/json');
  }

  return (
    <div class="runtime-check stack">
      <p class="muted small">
        The built-in runtime matches when it lists every order that Node printed, with the usual one
        first. WebContainer runs each program once, on its own version of Node, and matches when
        that version can print the same. Only stdout and the exit code are compared.
      </p>
      <div class="row">
        <label class="field">
          Compare with
          <select
            value={node}
            disabled={running}
            onChange={({ currentTarget }) => setNode(Number(currentTarget.value) as NodeMajor)}
          >
            {NODE_MAJORS.map((major) => (
              <option value={major}>Node {major}</option>
            ))}
          </select>
        </label>
        <button
          class="button primary"
          disabled={!status}
          onClick={running ? stop : () => void start()}
        >
          {running ? 'Stop' : 'Run the check'}
        </button>
        {!running && tallies.length > 0 && (
          <button class="button" onClick={save}>
            Save the results
          </button>
        )}
      </div>
      {status && status.state !== 'off' && (
        <label class="choice">
          <input
            type="checkbox"
            checked={status.state !== 'declined'}
            onChange={(event) =>
              pageRuntimes().webcontainer.setEnabled(event.currentTarget.checked)
            }
          />
          Use WebContainer, which loads from StackBlitz, here and in the exercises
        </label>
      )}
      <p class="muted small" role="status">
        {status?.message}
      </p>
      {fault && (
        <p class="notice wrong" role="alert">
          {fault}
        </p>
      )}
      {tallies.map((tally) => (
        <TallyView key={tally.runtime} tally={tally} />
      ))}
    </div>
  );
}
