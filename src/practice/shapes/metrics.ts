import { awaitSettled, busy, immediate, sleep, small, timeout } from '../constructs.ts';
import { arrow, block, type Code, type Writer } from '../writer.ts';
import type { Recipe } from './shape.ts';

/** The threshold is far from both readings, so that no ordinary delay can change a line. */
const BLOCK_MS = 300;
const THRESHOLD_MS = 150;

/** The name of a measurement, as a string literal. Its line is offered with each of `readings`. */
const labelled = (w: Writer, readings: string[]): string =>
  w.either(`${w.word('lines')}:`, readings);

export const metrics: Recipe = {
  hint: 'For each reading, ask what the thread was doing between its start and its end.',
  beliefs: [],
  extras: [small],
  shapes: [
    (w) => {
      w.lesson =
        'A probe measures how long its own callback waited, so it sees a block only if the block runs between the asking and the callback.';
      const probe = block('function probe(name, schedule)', [
        'const asked = Date.now();',
        ...arrow(
          'schedule(',
          [
            `const late = Date.now() - asked > ${THRESHOLD_MS};`,
            "console.log(name, late ? 'lag' : 'no lag');",
          ],
          ');',
        ),
      ]);
      const probes = ['process.nextTick', 'queueMicrotask', 'setImmediate'].map((schedule) => [
        `probe(${labelled(w, ['lag', 'no lag'])}, ${schedule});`,
      ]);
      const work = w.random.pick([small, immediate])(w, [...busy(w, BLOCK_MS), ...w.say()]);
      return [probe, ...w.random.shuffle([...probes, work])];
    },
    (w) => {
      w.lesson =
        'A stopwatch around an `await` counts whatever held the thread meanwhile, so quick work takes the blame for a block elsewhere. It stays quick only if it resumes before the block begins.';
      const timed = block('async function timed(name, task)', [
        'const start = Date.now();',
        'await task();',
        `const slow = Date.now() - start > ${THRESHOLD_MS};`,
        "console.log(name, slow ? 'slow' : 'quick');",
      ]);
      w.need('nextTurn');
      w.need('sleep');
      const spans = ["'cached'", 'nextTurn()', 'sleep(100)'].map((task) => [
        `timed(${labelled(w, ['slow', 'quick'])}, () => ${task});`,
      ]);
      const work = immediate(w, [...busy(w, BLOCK_MS), ...w.say()]);
      return [timed, ...w.random.shuffle([...spans, work])];
    },
    (w) => {
      w.lesson =
        'Utilization is the share of time in which the loop was not asleep in poll, whoever kept it awake. Waiting for a timer is idle only while nothing else runs, and work that is cut into slices is as busy as work in one piece.';
      const watch = block('async function watch(name, task)', [
        'const before = performance.eventLoopUtilization();',
        'await task();',
        'const { utilization } = performance.eventLoopUtilization(before);',
        "console.log(name, utilization > 0.5 ? 'busy' : 'idle');",
      ]);
      const slices = (pause: Code): Code =>
        block('for (let slice = 0; slice < 3; slice++)', [...busy(w, 50), ...pause]);
      const tasks = [
        () => sleep(w, BLOCK_MS),
        () => slices(awaitSettled(w)),
        () => {
          w.need('nextTurn');
          return slices(['await nextTurn();']);
        },
        () => [...timeout(w, busy(w, BLOCK_MS)), ...sleep(w, 100)],
        () => [...busy(w, 20), ...sleep(w, BLOCK_MS)],
      ];
      const watched = w.random
        .shuffle(tasks)
        .slice(0, 3)
        .flatMap((task) =>
          arrow(`await watch(${labelled(w, ['busy', 'idle'])}, `, task(), ');', 'async ()'),
        );
      // Utilization is zero until the loop has started.
      const inTheLoop = arrow('setImmediate(', watched, ');', 'async ()');
      return [watch, inTheLoop, w.say()];
    },
  ],
};
