import {
  awaitSettled,
  define,
  immediate,
  lateTimeout,
  launch,
  listOf,
  microtask,
  small,
  soon,
  reaction,
  tick,
  timeout,
  twoLinks,
} from '../constructs.ts';
import { block } from '../writer.ts';
import type { Recipe } from './shape.ts';

const SMALL_QUEUES: Recipe['beliefs'] = [
  'ticks-always-first',
  'one-small-queue',
  'promises-before-ticks',
];

export const ticks: Recipe = {
  hint: 'Write down both queues as the script leaves them. Then empty one at a time.',
  beliefs: SMALL_QUEUES,
  extras: [tick, soon, immediate],
  shapes: [
    (w) => w.random.shuffle([soon(w), tick(w), small(w), w.say()]),
    (w) => w.random.shuffle([tick(w, w.mixed(w.say(), tick(w))), soon(w), small(w)]),
    (w) => w.random.shuffle([immediate(w, w.mixed(soon(w), tick(w), w.say())), small(w)]),
    (w) => w.random.shuffle([tick(w, w.mixed(soon(w), tick(w))), soon(w), w.say()]),
  ],
};

export const microtasks: Recipe = {
  hint: 'Once Node is running microtasks, it finishes them all before it looks at ticks.',
  beliefs: SMALL_QUEUES,
  extras: [tick, soon, twoLinks],
  shapes: [
    (w) => w.random.shuffle([soon(w, w.mixed(tick(w), soon(w), w.say())), small(w)]),
    (w) => w.random.shuffle([reaction(w, w.mixed(tick(w), w.say())), microtask(w), tick(w)]),
    (w) => w.random.shuffle([twoLinks(w), microtask(w, w.mixed(tick(w), w.say())), w.say()]),
  ],
};

export const esModules: Recipe = {
  hint: 'The top level of an ES module is already running as a microtask. Its callbacks are not.',
  format: 'mjs',
  beliefs: ['ticks-always-first', 'one-small-queue'],
  extras: [tick, soon, immediate],
  shapes: [
    (w) => w.random.shuffle([tick(w), soon(w), small(w), w.say()]),
    (w) => w.random.shuffle([tick(w), soon(w), immediate(w, w.mixed(tick(w), soon(w)))]),
    (w) => w.random.shuffle([tick(w, w.mixed(tick(w), soon(w))), twoLinks(w), w.say()]),
  ],
};

export const starvation: Recipe = {
  hint: 'The loop cannot move while a tick or a microtask is waiting, however many more they add.',
  beliefs: ['await-yields-to-loop', 'one-small-queue', 'ticks-always-first'],
  extras: [small, immediate],
  shapes: [
    (w) => {
      const items = w.random.shuffle(w.setting.items);
      const round = w.mixed(awaitSettled(w), w.sayEach('name', items));
      const loop = launch(w, block(`for (const name of ${listOf(items)})`, round));
      return w.random.shuffle([loop, w.random.pick([immediate, timeout])(w), small(w)]);
    },
    (w) => {
      const items = w.random.shuffle(w.setting.items);
      const name = w.word('functions');
      const again = w.random.pick(['process.nextTick', 'queueMicrotask']);
      const round = [
        ...w.sayEach('names.shift()', items),
        `if (names.length > 0) ${again}(${name});`,
      ];
      const rivals = [[`${name}();`], immediate(w), again === 'queueMicrotask' ? tick(w) : soon(w)];
      return [
        [`const names = ${listOf(items)};`],
        block(`function ${name}()`, round),
        ...w.random.shuffle(rivals),
      ];
    },
    (w) => {
      w.need('nextTurn');
      const [name, work] = define(w, [
        ...awaitSettled(w),
        ...w.say(),
        'await nextTurn();',
        ...w.say(),
      ]);
      return [work, ...w.random.shuffle([[`${name}();`], immediate(w), lateTimeout(w)]), w.say()];
    },
  ],
};
