import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { pageRuntimes } from '../../runtimes/page.ts';
import { PLAYGROUND } from '../../schemas/index.ts';
import { Editor } from '../editor/editor.tsx';
import { Disclosure } from '../exercise/disclosure.tsx';
import { FixVersions } from '../exercise/fix-versions.tsx';
import { isBlank } from '../exercise/is-blank.ts';
import { LinePicker } from '../exercise/line-picker.tsx';
import { PredictVerdictView } from '../exercise/predict-verdict.tsx';
import { announce } from '../site/announce.ts';
import { Icon } from '../site/icon.tsx';
import { Awaiting } from '../site/use-async.tsx';
import { CompanionsView } from './companions-view.tsx';
import { describeRun, TraceLines } from './run-result.tsx';
import { SettingsBar } from './settings-bar.tsx';
import { ShareButton } from './share-button.tsx';
import type { Position } from './share-link.ts';
import { ToolPanel, type OpenTool } from './tool-panel.tsx';
import { useRun, type Run } from './use-run.ts';
import { SAMPLE, useWorkspace, type Workspace } from './use-workspace.ts';
import '../exercise/exercise.css';
import './playground.css';

const TOOLS: [OpenTool['tool'], string][] = [
  ['timeline', 'Timeline'],
  ['orders', 'All possible orders'],
  ['modules', 'Compare CommonJS with ESM'],
  ['versions', 'Compare Node 22, 24 and 26'],
];
const NO_PREDICTION = 'Write your prediction first, or turn off “Predict first”.';

export function Playground(): JSX.Element {
  const workspace = useWorkspace();
  const { code, settings, link, prediction } = workspace;
  const [run, startRun] = useRun();
  const [open, setOpen] = useState<OpenTool & { key: number }>();
  const [problem, setProblem] = useState<string>();
  const position = useRef<Position>();
  const output = useRef<HTMLDivElement>(null);

  const openTool = (tool: OpenTool['tool'], at?: Position, quiet = false): void => {
    position.current = at;
    setOpen({ tool, code, settings, position: at, quiet, key: (open?.key ?? 0) + 1 });
  };
  const current = open?.code === code && open.settings === settings;
  const submit = (): void => {
    const missing = settings.predictFirst && isBlank(prediction);
    setProblem(missing ? NO_PREDICTION : undefined);
    if (missing) {
      announce(NO_PREDICTION);
      return;
    }
    startRun(code, settings, settings.predictFirst ? prediction : undefined);
    if (current) return;
    if (link?.position) openTool('timeline', link.position);
    else if (open) openTool(open.tool, undefined, true);
  };
  const stop = run?.code === code ? run.result?.trace.stop : undefined;

  return (
    <fieldset
      class="playground stack"
      role="presentation"
      disabled={!workspace.ready}
      onFocusIn={() => pageRuntimes().builtin.warm(['diagnose'])}
    >
      <SettingsBar settings={settings} onChange={workspace.change} />
      <LinkNotice {...workspace} ran={run?.code === code} />
      <div class="playground-bench">
        <div class="playground-editor">
          <Editor
            label="Code"
            value={code}
            line={stop?.site?.line}
            onChange={workspace.setCode}
            onSubmit={submit}
          />
          {settings.companions && (
            <CompanionsView
              companions={settings.companions}
              onRemove={() => workspace.change({ companions: undefined })}
            />
          )}
        </div>
        <div class="playground-side">
          {settings.predictFirst && (
            <LinePicker choices={[]} value={prediction} onChange={workspace.setPrediction} />
          )}
          <div class="row">
            <button
              type="button"
              class="button primary"
              onClick={() => {
                submit();
                // On a phone the output is under the button, and often off the screen.
                output.current?.scrollIntoView({ block: 'nearest' });
              }}
            >
              <Icon name="play" /> Run
            </button>
            <ShareButton
              code={code}
              settings={settings}
              position={() => (current ? position.current : undefined)}
            />
            {problem && settings.predictFirst && <span class="problem">{problem}</span>}
          </div>
          <div ref={output} class="playground-output">
            <Output run={run} stale={run !== undefined && run.code !== code} />
          </div>
        </div>
        {run?.judged && <PredictVerdictView key={run.id} {...run.judged} />}
      </div>
      <div class="row playground-tools" role="group" aria-label="Look closer">
        {TOOLS.map(([tool, label]) => (
          <button
            type="button"
            class="button"
            aria-expanded={open?.tool === tool}
            onClick={() => {
              if (open?.tool === tool && current) setOpen(undefined);
              else openTool(tool, tool === 'timeline' ? link?.position : undefined);
            }}
          >
            {label}
          </button>
        ))}
      </div>
      {open && !current && (
        <p class="notice">
          This shows the code and settings as they were. Press Run to bring it up to date.
        </p>
      )}
      {open && <ToolPanel {...open} key={open.key} onPosition={(at) => (position.current = at)} />}
      {workspace.hasDraft && !link && (
        <Disclosure summary="Earlier drafts">
          <FixVersions fix={{ id: PLAYGROUND, starter: SAMPLE }} />
        </Disclosure>
      )}
    </fieldset>
  );
}

function LinkNotice(props: Workspace & { ran: boolean }): JSX.Element | null {
  const { link, linkError, hasDraft, closeLink, ran } = props;
  if (linkError) {
    return (
      <p class="notice wrong" role="alert">
        {linkError} {hasDraft ? 'Your own draft' : 'The sample'} is shown instead.
      </p>
    );
  }
  if (!link) return null;
  return (
    <p class="notice row playground-notice">
      <span>
        This code came from a link.{' '}
        {!ran &&
          (link.position
            ? 'Press Run to open it at the step that was shared.'
            : 'Nothing runs until you press Run.')}
      </span>
      {hasDraft && (
        <button type="button" class="button small" onClick={closeLink}>
          Back to my draft
        </button>
      )}
    </p>
  );
}

function Output({ run, stale }: { run: Run | undefined; stale: boolean }): JSX.Element {
  const heading = useId();
  const { result, error } = run ?? {};
  return (
    <>
      <h2 id={heading} class="eyebrow">
        Output
      </h2>
      <section aria-labelledby={heading} tabIndex={0}>
        {run &&
          (result ? (
            <TraceLines trace={result.trace} />
          ) : (
            <Awaiting error={error} doing="Running" />
          ))}
      </section>
      {result?.note && <p class="notice warning">{result.note}</p>}
      <p class="muted small">
        {result ? (
          describeRun(result.program, result.trace)
        ) : (
          <span class="keyboard-hint">Ctrl+Enter in the editor runs it too.</span>
        )}
        {stale && ' The code has changed since.'}
      </p>
    </>
  );
}
