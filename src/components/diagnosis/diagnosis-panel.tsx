import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Diagnosis } from '../../explain/requests.ts';
import { counted } from '../../explain/counted.ts';
import type { Orders, Program, Schedule } from '../../trace/index.ts';
import { LazyTimeline } from '../timeline/lazy-timeline.tsx';
import { Sentence } from '../site/sentence.tsx';
import { replayOf, type Replay } from '../timeline/replay.ts';
import { BeliefCard } from './belief-card.tsx';
import { LinePair } from './line-pair.tsx';
import { RaceOrders } from './race-orders.tsx';
import './diagnosis.css';

export interface DiagnosisPanelProps {
  program: Program;
  diagnosis: Diagnosis;
  orders?: Orders | undefined;
  /** Said of a wrong answer that no belief accounts for. */
  lesson?: string | undefined;
}

/** Why a prediction was right or wrong, and the ways to look further. */
export function DiagnosisPanel(props: DiagnosisPanelProps): JSX.Element {
  // What the learner had opened for one answer does not carry over to the next.
  const key = useMemo(() => Symbol(), [props.diagnosis]);
  return <Panel key={key} {...props} />;
}

function Panel({ program, diagnosis, orders, lesson }: DiagnosisPanelProps): JSX.Element {
  const { why, beliefs, schedule, stdout, firstWrong } = diagnosis;
  const [likeliest, ...others] = beliefs;
  const [tool, setTool] = useState<'pair' | 'orders'>();
  const [replay, setReplay] = useState<Replay>();
  const show = (shown: Schedule, line?: number): void => {
    setReplay(replayOf(shown, line));
  };
  const toggle = (name: typeof tool, label: ComponentChildren): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-expanded={tool === name}
      onClick={() => setTool(tool === name ? undefined : name)}
    >
      {label}
    </button>
  );

  return (
    <div class="diagnosis stack" role="group" aria-label="Diagnosis">
      <p class="why">
        <Sentence text={why} />
      </p>
      {lesson && !likeliest && !diagnosis.possible && (
        <div class="beliefs">
          <p class="eyebrow">What this puzzle turns on</p>
          <p class="lesson">
            <Sentence text={lesson} />
          </p>
        </div>
      )}
      {likeliest && (
        <div class="beliefs">
          <p class="eyebrow">Your order is what Node would print if this were true</p>
          <BeliefCard belief={likeliest} />
          {others.length > 0 && (
            <details>
              <summary>{counted(others.length, 'other belief')} would give the same order</summary>
              {others.map((belief) => (
                <BeliefCard key={belief} belief={belief} />
              ))}
            </details>
          )}
        </div>
      )}
      <div class="row">
        <button
          type="button"
          class="button"
          aria-expanded={replay !== undefined}
          onClick={() => {
            if (replay) setReplay(undefined);
            else show(schedule, firstWrong);
          }}
        >
          {firstWrong === undefined ? 'Step through it' : 'Show me in the timeline'}
        </button>
        {stdout.length > 1 && toggle('pair', 'Compare two lines')}
        {orders && orders.orders.length > 1 && toggle('orders', 'All possible orders')}
      </div>
      {tool === 'pair' && (
        <LinePair
          program={program}
          orders={orders}
          schedule={schedule}
          stdout={stdout}
          onShow={show}
        />
      )}
      {tool === 'orders' && orders && (
        <RaceOrders orders={orders} onReplay={(order) => show(order.schedule)} />
      )}
      {replay && <LazyTimeline program={program} {...replay} />}
    </div>
  );
}
