import type { JSX } from 'preact';
import { formatMeasure } from '../../../graders/budget.ts';
import type { Measure } from '../../schemas/index.ts';

interface Props {
  measure: Measure;
  /** A null value is a run that never got as far as being measured. */
  bars: { label: string; value: number | null }[];
}

/** Measurements drawn to one scale, with the budget as a line across them. */
export function BudgetChart({ measure, bars }: Props): JSX.Element {
  const { budget, unit, label } = measure;
  const scale = Math.max(budget * 1.5, ...bars.map(({ value }) => value ?? 0));
  return (
    <div
      class="budget"
      role="group"
      aria-label={`${label} against its budget`}
      style={{ '--budget': budget / scale }}
    >
      <p class="budget-heading">
        <span class="eyebrow">{label}</span>
        <span class="budget-key">budget {formatMeasure(budget, unit)}</span>
      </p>
      {bars.map(({ label, value }) => {
        const within = value !== null && value <= budget;
        return (
          <p class={within ? 'budget-bar within' : 'budget-bar'}>
            <span>{label}</span>
            <span class="budget-track">
              {value !== null && <i style={{ '--value': value / scale }} />}
            </span>
            <b>
              {value === null ? 'no result' : formatMeasure(value, unit)}
              {value !== null && (
                <span class="visually-hidden">{within ? ', within' : ', over'} budget</span>
              )}
            </b>
          </p>
        );
      })}
    </div>
  );
}
