import { useEffect, useRef, useState } from 'preact/hooks';
import { countsForExercise } from '../../progress/scores.ts';
import { announce } from '../site/announce.ts';
import { LOAD_FAILED } from '../site/load-failed.ts';
import { messageOf } from '../site/use-async.tsx';
import { useModule } from '../site/use-module.ts';
import { useProgressValue } from '../site/use-progress.ts';

type WorkingsModule = typeof import('./workings.ts');

/** The state that both kinds of exercise share. */
export interface Workings {
  /** Undefined until the page's script has read the learner's progress. */
  standing: 'new' | 'tried' | 'passed' | undefined;
  /** Runtimes, graders and verdicts, which are downloaded at the first touch. */
  module: WorkingsModule | undefined;
  touch: () => void;
  busy: boolean;
  /** Why the last press did nothing. */
  problem: string | undefined;
  complain: (problem: string) => void;
  /** Does `work` unless some is under way, and turns its failure into `problem`. */
  perform: (work: (module: WorkingsModule) => Promise<void>) => void;
}

const load = (): Promise<WorkingsModule> =>
  import('./workings.ts').catch(() => {
    throw new Error(LOAD_FAILED);
  });

export function useWorkings(exercise: string): Workings {
  const [touched, setTouched] = useState(false);
  const [module] = useModule(load, touched);
  const [busy, setBusy] = useState(false);
  const working = useRef(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => module?.wake(), [module]);

  const standing = useProgressValue(
    ({ attempts }) => {
      const own = attempts.filter(
        (attempt) => attempt.exercise === exercise && countsForExercise(attempt),
      );
      if (own.length === 0) return 'new';
      return own.some((attempt) => attempt.passed) ? 'passed' : 'tried';
    },
    [exercise],
  );
  const complain = (message: string): void => {
    setProblem(message);
    announce(message);
  };
  const perform: Workings['perform'] = (work) => {
    if (working.current) return;
    working.current = true;
    setTouched(true);
    setBusy(true);
    setProblem(undefined);
    load()
      .then(work)
      .catch((error: unknown) => complain(messageOf(error)))
      .finally(() => {
        working.current = false;
        setBusy(false);
      });
  };
  return { standing, module, touch: () => setTouched(true), busy, problem, complain, perform };
}
