import type { JSX } from 'preact';
import type { CheckedFix } from '../../check/index.ts';
import type { FixAnswer, FixExercise, FixVerdict } from '../../schemas/index.ts';
import { Icon } from '../site/icon.tsx';
import { InlineCode } from '../site/inline-code.tsx';
import { Awaiting } from '../site/use-async.tsx';
import { useModule } from '../site/use-module.ts';
import { BudgetChart } from './budget-chart.tsx';
import { ComparisonView } from './comparison-view.tsx';
import { Dashboard } from './dashboard.tsx';
import { Disclosure } from './disclosure.tsx';
import { OutputLines } from './output-lines.tsx';
import { RuntimeNote, useLiveRun, Verdict, type Summary } from './verdict-parts.tsx';

export interface FixResult {
  fix: FixExercise;
  /** Without `lines` it is a trial, which must not give the trace away. */
  answer: FixAnswer;
  checked: CheckedFix;
}

function summaryOf({ fix, answer, checked: { verdict } }: FixResult): Summary {
  const detail = verdict.reasons;
  if (!verdict.repaired) return { tone: 'wrong', headline: 'Not repaired yet.', detail };
  if (!answer.lines) {
    const rest = fix.lab ? 'name the cause, predict the trace,' : 'predict the trace';
    return {
      tone: 'warning',
      headline: 'The repair works.',
      detail: [`To pass, ${rest} and press Check.`],
    };
  }
  if (verdict.passed)
    return { tone: 'right', headline: 'Repaired, and rightly predicted.', detail };
  const wrong = verdict.causeRight === false ? 'the cause was another' : 'the trace differs';
  return { tone: 'warning', headline: `Repaired, but ${wrong}.`, detail };
}

function Checklist({ verdict }: { verdict: FixVerdict }): JSX.Element | null {
  const { resultsRight, measure, comparison, causeRight } = verdict;
  const parts: [boolean | null, string, string][] = [
    [causeRight, 'Right cause', 'Wrong cause'],
    [resultsRight, 'Right results', 'Wrong results'],
    [measure.value === null ? null : measure.within, 'Within budget', 'Over budget'],
    [
      comparison && comparison.firstDifference === null,
      'Trace as predicted',
      'Trace not as predicted',
    ],
  ];
  const judged = parts.filter(([met]) => met !== null);
  if (judged.length === 0) return null;
  return (
    <p class="row">
      {judged.map(([met, yes, no]) => (
        <span class={met ? 'badge right' : 'badge wrong'}>
          <Icon name={met ? 'check' : 'cross'} /> {met ? yes : no}
        </span>
      ))}
    </p>
  );
}

function TimeView({ fix, answer }: FixResult): JSX.Element {
  const [module, error] = useModule(() => import('../timeline/fix-time-view.tsx'));
  if (!module) return <Awaiting error={error} doing="Recording both runs" />;
  return <module.FixTimeView fix={fix} code={answer.code} />;
}

export function FixVerdictView(props: FixResult & { quiet?: boolean }): JSX.Element {
  const { fix, answer, checked } = props;
  const { verdict, trace } = checked;
  const live = useLiveRun(checked.live);
  const liveComparison = live?.agrees ? live.comparison : null;
  const comparison = liveComparison ?? verdict.comparison;
  const printed = trace.lines.filter(({ text }) => !verdict.milestones.includes(text));
  const cause = fix.lab?.causes.find(({ id }) => id === answer.cause);
  return (
    <Verdict {...summaryOf(props)} quiet={props.quiet}>
      <Checklist verdict={verdict} />
      {cause?.right && (
        <p class="notice">
          <InlineCode text={cause.why} />
        </p>
      )}
      <BudgetChart
        measure={fix.measure}
        bars={[
          { label: 'Starter', value: fix.before?.value ?? null },
          { label: 'Yours', value: verdict.measure.value },
        ]}
      />
      {fix.lab && fix.before && verdict.report && (
        <Dashboard before={fix.before.figures} after={verdict.report.figures} />
      )}
      {comparison && <ComparisonView comparison={comparison} />}
      {printed.length > 0 && (
        <div class="stack" style={{ '--gap': 'var(--space-1)' }}>
          <p class="eyebrow">Other output</p>
          <OutputLines lines={printed} />
        </div>
      )}
      <RuntimeNote runtime={live?.agrees ? live.trace.runtime : verdict.runtime} live={live}>
        {verdict.runtime === 'builtin' &&
          'Times are from a virtual clock, which is the same on every device.'}
      </RuntimeNote>
      {verdict.runtime === 'builtin' && (
        <Disclosure summary="Where the time went, before and after">
          <TimeView {...props} />
        </Disclosure>
      )}
    </Verdict>
  );
}
