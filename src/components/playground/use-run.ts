import { useRef, useState } from 'preact/hooks';
import { checkPrediction, type CheckedPrediction } from '../../check/index.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import { LIMITS, type Prediction } from '../../schemas/index.ts';
import type { Program, Trace } from '../../trace/index.ts';
import { confirmLive, runtimes } from '../exercise/runtimes.ts';
import { messageOf } from '../site/use-async.tsx';
import { programOf } from './programs.ts';
import { announceRun } from './run-result.tsx';
import type { Settings } from './share-link.ts';

export interface Run {
  id: number;
  code: string;
  /** Absent while it is running, and when it could not be run. */
  result?: { program: Program; trace: Trace; note?: string | undefined };
  judged?: { prediction: Prediction; checked: CheckedPrediction };
  error?: string;
}

/** The latest run, and the way to start another. `prediction` is graded when it is given. */
export function useRun(): [
  Run | undefined,
  (code: string, settings: Settings, prediction?: string[]) => void,
] {
  const [run, setRun] = useState<Run>();
  const latest = useRef(0);

  const start = (code: string, settings: Settings, lines?: string[]): void => {
    const id = ++latest.current;
    const show = (state: Omit<Run, 'id' | 'code'>): void => {
      if (latest.current === id) setRun({ id, code, ...state });
    };
    show({});
    perform(code, settings, lines, show).catch((error: unknown) => {
      show({ error: messageOf(error) });
    });
  };
  return [run, start];
}

async function perform(
  code: string,
  settings: Settings,
  lines: string[] | undefined,
  show: (state: Omit<Run, 'id' | 'code'>) => void,
): Promise<void> {
  if (code.length > LIMITS.codeLength) {
    throw new Error(
      `The playground takes at most ${LIMITS.codeLength.toLocaleString('en')} characters.`,
    );
  }
  const { builtin, webcontainer } = pageRuntimes();
  if (!settings.builtinOnly) webcontainer.start();
  const program = await programOf(builtin, code, settings);

  if (lines) {
    const prediction = { program, orders: await builtin.orders(program) };
    const kind = prediction.orders.orders[0]?.stop?.kind;
    // There is nothing to grade against until the program runs.
    if (kind !== 'syntax' && kind !== 'refused') {
      const available = settings.builtinOnly ? { builtin } : runtimes();
      const showVerdict = (checked: CheckedPrediction): void => {
        show({ result: { program, trace: checked.trace }, judged: { prediction, checked } });
      };
      const answer = { kind: 'predict', lines } as const;
      showVerdict(await checkPrediction(prediction, answer, available, showVerdict));
      return;
    }
  }

  const trace = await builtin.run(program);
  show({ result: { program, trace } });
  announceRun(trace);
  const live = settings.builtinOnly ? undefined : await confirmLive(program, trace);
  if (live) show({ result: { program, ...live } });
}
