import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { landingOf, type Landing } from '../../explain/folding.ts';
import { chartOf } from '../../explain/lanes.ts';
import { stepOfStdout, type RecordedRun } from '../../explain/recorded-run.ts';
import { describeLanding } from '../../explain/step-sentence.ts';
import { milliseconds } from '../../explain/wording.ts';
import { OutputPane } from './output-pane.tsx';
import { QueueBoard } from './queue-board.tsx';
import type { Start } from './replay.ts';
import { Sentence } from '../site/sentence.tsx';
import { SourcePane } from './source-pane.tsx';
import { StepControls } from './step-controls.tsx';
import { TimeView } from './time-view.tsx';
import './timeline.css';

export interface TimelineViewProps {
  run: RecordedRun;
  folded: Landing[];
  start?: Start | undefined;
  onStep?: ((step: number) => void) | undefined;
}

function stepOf(run: RecordedRun, start: Start | undefined): number {
  const last = run.steps.length - 1;
  if (!start) return 0;
  return Math.min('step' in start ? start.step : (stepOfStdout(run, start.line) ?? last), last);
}

export function TimelineView({ run, folded, start, onStep }: TimelineViewProps): JSX.Element {
  const [moved, setMoved] = useState<{ step: number; from: Start | undefined }>();
  const [folding, setFolding] = useState(true);
  const [view, setView] = useState<'Queues' | 'Time'>('Queues');
  const landings = useMemo(
    () => (folding ? folded : run.steps.map((_, step): Landing => ({ step }))),
    [run, folded, folding],
  );
  const chart = useMemo(() => (view === 'Time' ? chartOf(run) : undefined), [run, view]);

  const at = moved && moved.from === start ? moved.step : stepOf(run, start);
  const step = run.steps[at];
  if (!step) return <p class="notice warning">{run.trace.stop?.message ?? 'Nothing ran.'}</p>;

  // A jump can end inside a fold. That step is shown as it is, and stepping leaves the fold.
  const index = landingOf(landings, at);
  const landing = landings[index]?.step === at ? landings[index] : undefined;
  const goTo = (next: number): void => {
    setMoved({ step: next, from: start });
    onStep?.(next);
  };
  const move = (to: number): void => {
    const target = landings[to];
    if (target) goTo(target.step);
  };
  const isLast = at === run.steps.length - 1;

  return (
    <section class="timeline" aria-label="Timeline">
      <div class="timeline-head">
        <StepControls
          index={index}
          total={landings.length}
          onMove={move}
          onBack={() => move(index - 1)}
          onNext={() => move(landing ? index + 1 : index)}
        />
        <p class="step-sentence" role="status">
          <Sentence text={describeLanding(run, landing ?? { step: at })} />
        </p>
      </div>
      {isLast && step.event.type !== 'exit' && <CutShort run={run} />}
      <div class="timeline-body">
        <SourcePane program={run.program} site={step.site} />
        <div class="timeline-state">
          <div class="row">
            <div class="row view-switch" role="group" aria-label="View">
              {(['Queues', 'Time'] as const).map((name) => (
                <button
                  type="button"
                  class="button quiet small"
                  aria-pressed={view === name}
                  onClick={() => setView(name)}
                >
                  {name}
                </button>
              ))}
            </div>
            {folded.length < run.steps.length && (
              <label class="choice small">
                <input
                  type="checkbox"
                  checked={folding}
                  onChange={(event) => setFolding(event.currentTarget.checked)}
                />
                Fold repetition
              </label>
            )}
            <span class="timeline-clock muted small">
              Built-in runtime, at {milliseconds(step.clock)}
            </span>
          </div>
          {chart ? (
            <TimeView
              chart={chart}
              names={run.names}
              now={step.clock}
              onPick={(task) => {
                goTo(run.steps.findIndex(({ position }) => position >= task.started));
              }}
            />
          ) : (
            <QueueBoard run={run} step={step} />
          )}
        </div>
        <OutputPane run={run} printed={step.printed} onJump={goTo} />
      </div>
    </section>
  );
}

function CutShort({ run: { trace } }: { run: RecordedRun }): JSX.Element | null {
  const cut = trace.eventsCut && 'The recording is full here, and the program went on.';
  const text = [cut, trace.stop?.message].filter(Boolean).join(' ');
  return text ? <p class="notice warning">{text}</p> : null;
}
