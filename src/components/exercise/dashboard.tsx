import type { JSX } from 'preact';
import { formatMeasure } from '../../../graders/budget.ts';
import type { Figures } from '../../schemas/index.ts';

const NAMES: Record<keyof Figures, string> = {
  latencyP50: 'Latency p50',
  latencyP99: 'Latency p99',
  loopDelayP99: 'Loop delay p99',
  utilization: 'Loop utilization',
  poolWaitP99: 'Pool wait p99',
};

function format(name: keyof Figures, value: number | null): string {
  if (value === null) return 'none';
  return name === 'utilization' ? `${Math.round(value * 100)}%` : formatMeasure(value, 'ms');
}

/** A service's dashboard, and what it shows after a repair. */
export function Dashboard({ before, after }: { before: Figures; after?: Figures }): JSX.Element {
  return (
    <dl class="dashboard">
      {(Object.keys(NAMES) as (keyof Figures)[]).map((name) => (
        <div>
          <dt>{NAMES[name]}</dt>
          <dd>
            <b>{format(name, (after ?? before)[name])}</b>
            {after && <span> was {format(name, before[name])}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
