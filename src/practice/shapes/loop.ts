import {
  asyncCall,
  busy,
  file,
  hash,
  immediate,
  lateTimeout,
  launch,
  listOf,
  small,
  tick,
  timeout,
} from '../constructs.ts';
import { arrow, type Code, type Writer } from '../writer.ts';
import type { Recipe } from './shape.ts';

const withDrain = (w: Writer): Code => w.mixed(w.say(), small(w));
const bothWays = (w: Writer): Code => w.mixed(timeout(w), immediate(w));

export const phases: Recipe = {
  hint: 'Ticks and microtasks run after every single callback. Then go round: timers, poll, check.',
  beliefs: ['drain-per-phase', 'timeout-beats-immediate'],
  extras: [small, small, immediate],
  shapes: [
    (w) => [timeout(w, withDrain(w)), timeout(w), w.say()],
    (w) => [immediate(w, withDrain(w)), immediate(w), small(w)],
    (w) => w.random.shuffle([timeout(w, w.mixed(bothWays(w), small(w))), w.say()]),
    (w) => w.random.shuffle([file(w, w.mixed(bothWays(w), small(w))), small(w)]),
  ],
};

export const timers: Recipe = {
  hint: 'Work out when each timer is due, counting from the moment it is set.',
  beliefs: ['timer-interrupts', 'drain-per-phase'],
  extras: [small, lateTimeout],
  shapes: [
    (w) => [
      timeout(w, w.body(), 100),
      busy(w, 200),
      ...w.random.shuffle([timeout(w), w.say(), small(w)]),
    ],
    (w) => [
      timeout(w, withDrain(w), 100),
      timeout(w, w.body(), 100),
      timeout(w, w.body(), w.random.pick([0, 200])),
    ],
    (w) => [
      timeout(w, w.body(), 200),
      timeout(w, [...busy(w, 200), ...withDrain(w)], 100),
      timeout(w, w.body(), 100),
    ],
    (w) => {
      const items = w.random.shuffle(w.setting.items).slice(0, 2);
      const beat = [
        ...w.sayEach('names.shift()', items),
        'if (names.length === 0) clearInterval(beat);',
      ];
      const interval = arrow('const beat = setInterval(', beat, ', 200);');
      const others = [timeout(w, withDrain(w), 200), interval, timeout(w, w.body(), 300)];
      return [[`const names = ${listOf(items)};`], ...w.random.shuffle(others)];
    },
    (w) => {
      const cancel = small(w, w.mixed(['clearTimeout(timer);'], w.say()));
      const [first = '', ...rest] = timeout(w, w.say(), 100);
      return [
        timeout(w, w.mixed(w.say(), cancel), 100),
        [`const timer = ${first}`, ...rest],
        lateTimeout(w),
      ];
    },
  ],
};

export const poll: Recipe = {
  hint: 'Poll delivers only what has finished. It comes after timers and before check.',
  beliefs: ['timeout-beats-immediate', 'immediate-beats-timeout', 'io-before-immediate'],
  extras: [small, immediate],
  shapes: [
    (w) => w.random.shuffle([file(w, w.mixed(bothWays(w), w.say())), small(w)]),
    (w) => [
      ...w.random.shuffle([file(w, w.body(), 'stat'), immediate(w), timeout(w)]),
      busy(w, 100),
      w.say(),
    ],
    (w) => w.random.shuffle([hash(w, '1_000_000'), immediate(w), small(w), w.say()]),
  ],
};

export const immediates: Recipe = {
  hint: 'Check runs the immediates that were queued when it began. Later ones wait a whole turn.',
  beliefs: ['timeout-beats-immediate', 'immediate-beats-timeout', 'drain-per-phase'],
  extras: [small, immediate],
  shapes: [
    (w) => w.random.shuffle([immediate(w, w.mixed(w.say(), immediate(w), small(w))), immediate(w)]),
    (w) => w.random.shuffle([timeout(w, w.mixed(bothWays(w), w.say())), small(w)]),
    (w) => [...w.random.shuffle([timeout(w), immediate(w), small(w)]), busy(w, 50), w.say()],
    (w) => [immediate(w, [...bothWays(w), ...busy(w, 50), ...w.say()]), immediate(w)],
  ],
};

export const close: Recipe = {
  hint: "A socket's `'close'` waits for the close phase. A server's comes from a tick.",
  beliefs: ['close-always-in-close-phase'],
  extras: [small, immediate],
  shapes: [
    (w) => {
      w.need('net');
      const closing = w.mixed(['server.close();'], immediate(w), small(w), w.say());
      return [
        ['const server = net.createServer();'],
        arrow("server.on('close', ", w.body(), ');'),
        arrow('server.listen(0, ', closing, ');'),
      ];
    },
    (w) => {
      w.need('net');
      const closing = w.mixed(arrow('server.close(', w.body(), ');'), immediate(w), small(w));
      return [
        ['const server = net.createServer().listen(0);'],
        w.random.pick([timeout, immediate])(w, closing),
        w.say(),
      ];
    },
  ],
};

export const races: Recipe = {
  hint: 'Find the pair that timing decides. Everything else keeps its place relative to them.',
  race: true,
  beliefs: ['drain-per-phase', 'ticks-always-first', 'one-small-queue', 'promises-before-ticks'],
  extras: [small, tick],
  shapes: [
    (w) => w.random.shuffle([timeout(w, withDrain(w)), immediate(w), small(w), tick(w)]),
    (w) => [immediate(w, w.mixed(bothWays(w), small(w), tick(w), w.say()))],
    (w) => w.random.shuffle([file(w, withDrain(w)), file(w), small(w), tick(w)]),
  ],
};

export const threadPool: Recipe = {
  hint: 'Jobs start in order on separate threads, and report back in the order they finish.',
  beliefs: ['io-in-start-order', 'io-before-immediate'],
  extras: [small],
  shapes: [
    (w) => [hash(w, '1_000_000'), ...w.random.shuffle([file(w), small(w), w.say()])],
    (w) => [hash(w, '1_000_000'), hash(w, '10', w.mixed(w.say(), immediate(w))), w.say()],
    (w) => w.random.shuffle([hash(w, '1_000_000'), file(w, w.mixed(w.say(), file(w))), small(w)]),
  ],
};

export const blocking: Recipe = {
  hint: 'Nothing else runs until the busy code returns, whatever it is wrapped in.',
  beliefs: ['timer-interrupts', 'executor-deferred', 'await-yields-to-loop'],
  extras: [small, asyncCall],
  shapes: [
    (w) => {
      const work = arrow(
        'new Promise(',
        [...busy(w, 200), ...w.say(), 'resolve();'],
        ')',
        '(resolve)',
      );
      const wrapped = [...work.slice(0, -1), ...arrow('}).then(', w.body(), ');')];
      return [timeout(w, w.body(), 100), wrapped, w.say()];
    },
    (w) => {
      const slice = (): Code => [...busy(w, 100), ...w.say()];
      return [
        timeout(w, w.body(), 50),
        launch(w, [...slice(), 'await null;', ...slice()]),
        w.say(),
      ];
    },
    (w) => {
      w.need('nextTurn');
      const slice = (): Code => [...busy(w, 100), ...w.say()];
      return [
        timeout(w, w.body(), 50),
        launch(w, [...slice(), 'await nextTurn();', ...slice()]),
        small(w),
      ];
    },
  ],
};

export const exit: Recipe = {
  hint: 'The process ends when nothing referenced is left, or the moment it is told to.',
  beliefs: ['drain-per-phase', 'one-small-queue', 'promises-before-ticks', 'await-settled-is-free'],
  extras: [small, immediate],
  shapes: [
    (w) => {
      const leaving = arrow("process.on('exit', ", w.mixed(w.say(), immediate(w, w.say())), ');');
      return w.random.shuffle([leaving, small(w), tick(w), immediate(w)]);
    },
    (w) => {
      const loose = arrow('setTimeout(', w.say(), `, ${w.random.pick([100, 300])}).unref();`);
      return [...w.random.shuffle([loose, timeout(w, w.body(), 200), launch(w)]), w.say()];
    },
    (w) => [
      arrow("process.on('exit', ", w.say(), ');'),
      immediate(w, withDrain(w)),
      immediate(w, [...w.mixed(w.say(), small(w, w.say())), 'process.exit();']),
    ],
    (w) => {
      const revive = arrow("process.once('beforeExit', ", w.mixed(w.say(), immediate(w)), ');');
      return [...w.random.shuffle([revive, launch(w)]), w.say()];
    },
  ],
};
