import type { JSX } from 'preact';
import type { CheckedPrediction } from '../../check/index.ts';
import type { Prediction, PredictVerdict } from '../../schemas/index.ts';
import { DiagnosisPanel } from '../diagnosis/diagnosis-panel.tsx';
import { playgroundLink } from './playground-link.ts';
import { percent } from '../site/wording.ts';
import { ComparisonView } from './comparison-view.tsx';
import { OutputLines } from './output-lines.tsx';
import { RuntimeNote, useLiveRun, Verdict } from './verdict-parts.tsx';

interface Props {
  prediction: Prediction & { lesson?: string | undefined };
  checked: CheckedPrediction;
  quiet?: boolean;
}

function headlineOf({ passed, possible, score }: PredictVerdict): string {
  if (passed) return 'Right.';
  return possible
    ? 'The order is right, but not the guarantee.'
    : `Not yet: ${percent(score)} right.`;
}

function praiseOf({ guaranteed }: PredictVerdict): string {
  if (guaranteed === null) return 'Node can print this order.';
  return guaranteed
    ? 'Node prints this order on every run.'
    : 'Node can print this order, and others too: the program has a race.';
}

export function PredictVerdictView({ prediction, checked, quiet }: Props): JSX.Element {
  const { verdict, trace, diagnosis } = checked;
  const live = useLiveRun(checked.live);
  // A race may go another way there. The verdict's own order then stays in view, with a note.
  const same = live?.agrees && !live.note;
  const errors = trace.lines.filter((line) => line.stream === 'stderr');
  return (
    <Verdict
      tone={verdict.passed ? 'right' : verdict.possible ? 'warning' : 'wrong'}
      headline={headlineOf(verdict)}
      detail={verdict.passed ? [praiseOf(verdict)] : verdict.reasons}
      quiet={quiet}
    >
      <ComparisonView comparison={(same && live.comparison) || verdict.comparison} trace={trace} />
      {errors.length > 0 && (
        <details>
          <summary>It also wrote to stderr</summary>
          <OutputLines lines={errors} />
        </details>
      )}
      {trace.stop && <p class="notice warning">{trace.stop.message}</p>}
      <RuntimeNote runtime={(same ? live.trace : trace).runtime} live={live}>
        {trace.exitCode !== 0 && !trace.stop && `It exited with code ${trace.exitCode}. `}
        <a href={playgroundLink(prediction.program)}>Change it in the playground</a>
      </RuntimeNote>
      {diagnosis === undefined && <p class="muted small">Working out why…</p>}
      {diagnosis && (
        <DiagnosisPanel
          program={prediction.program}
          diagnosis={diagnosis}
          orders={prediction.orders}
          lesson={prediction.lesson}
        />
      )}
    </Verdict>
  );
}
