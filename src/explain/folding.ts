import type { RecordedRun } from './recorded-run.ts';
import { isPause, type Work } from './slices.ts';
import type { Step } from './steps.ts';

/** A place that stepping stops at. With `repeats`, it stands for all the steps since the last. */
export interface Landing {
  step: number;
  repeats?: { length: number; times: number; from: number };
}

const LONGEST_ROUND = 160;
/** Rounds that are left unfolded: enough to see the pattern begin, and then the last of them. */
const ROUNDS_BEFORE = 2;
const ROUNDS_AFTER = 1;
const FEWEST_FOLDED = 3;
const NESTING = 3;
/** More than the event types, APIs and files of any run together. */
const WORDS = 512;

/** The run's steps, with each long repetition folded into one. */
export function* foldSteps(run: RecordedRun): Work<Landing[]> {
  const ids = new Map<string, number>();
  const idOf = (key: string): number => {
    if (!ids.has(key)) ids.set(key, ids.size);
    return ids.get(key) ?? 0;
  };
  let landings: Landing[] = [];
  let kinds: number[] = [];
  for (const [index, step] of run.steps.entries()) {
    if (isPause(index)) yield;
    landings.push({ step: index });
    kinds.push(kindOf(step, idOf));
  }

  // A loop inside a loop looks periodic only once the inner one has been folded.
  for (let depth = 0; depth < NESTING; depth++) {
    const folded: Landing[] = [];
    const foldedKinds: number[] = [];
    const keep = (from: number, to: number): void => {
      for (let index = from; index < to; index++) {
        folded.push(landings[index] ?? { step: 0 });
        foldedKinds.push(kinds[index] ?? 0);
      }
    };
    for (let at = 0, tries = 0; at < kinds.length; tries++) {
      if (isPause(tries)) yield;
      const repeat = repeatAt(kinds, at);
      if (!repeat) {
        keep(at, ++at);
        continue;
      }
      const { length, rounds } = repeat;
      const resume = at + (rounds - ROUNDS_AFTER) * length;
      keep(at, at + ROUNDS_BEFORE * length);
      const times = rounds - ROUNDS_BEFORE - ROUNDS_AFTER;
      const from = (folded.at(-1)?.step ?? 0) + 1;
      folded.push({ step: landings[resume - 1]?.step ?? 0, repeats: { length, times, from } });
      foldedKinds.push(-length);
      at += rounds * length;
      keep(resume, at);
    }
    if (folded.length === landings.length) break;
    landings = folded;
    kinds = foldedKinds;
  }
  return landings;
}

/** Equal for steps that do the same thing at the same place. Joining strings would cost far more. */
function kindOf({ event, site, task }: Step, idOf: (word: string) => number): number {
  const detail = event.type === 'phase' ? event.phase : event.type === 'queued' ? event.api : '';
  const words = [event.type, detail, task?.api ?? '', site?.file ?? ''];
  return words.reduce((kind, word) => kind * WORDS + idOf(word), site?.line ?? 0);
}

/** The shortest round that begins at `at` and repeats often enough to fold. */
function repeatAt(kinds: number[], at: number): { length: number; rounds: number } | undefined {
  for (let length = 1; length <= LONGEST_ROUND; length++) {
    let end = at + length;
    while (end < kinds.length && kinds[end] === kinds[end - length]) end++;
    const rounds = Math.floor((end - at) / length);
    if (rounds >= ROUNDS_BEFORE + FEWEST_FOLDED + ROUNDS_AFTER) return { length, rounds };
  }
  return undefined;
}

/** The index of the first landing at or after a step. */
export function landingOf(landings: Landing[], step: number): number {
  const index = landings.findIndex((landing) => landing.step >= step);
  return index === -1 ? landings.length - 1 : index;
}
