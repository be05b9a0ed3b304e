import {
  asyncCall,
  awaitSettled,
  chain,
  define,
  failure,
  immediate,
  lateTimeout,
  launch,
  listOf,
  sleep,
  small,
  reaction,
  twoLinks,
} from '../constructs.ts';
import { arrow, block, indent, type Code, type Writer } from '../writer.ts';
import type { Recipe } from './shape.ts';

const links = (w: Writer, length: number): Code[] => Array.from({ length }, () => w.say());

export const promises: Recipe = {
  hint: 'An executor runs at once. A handler is queued when its promise settles.',
  beliefs: ['executor-deferred', 'settle-runs-handlers'],
  extras: [reaction, immediate],
  shapes: [
    (w) => {
      const name = w.word('values');
      const executor = w.mixed(w.body(), ['resolve();']);
      const made = arrow(`const ${name} = new Promise(`, executor, ');', '(resolve)');
      return [
        made,
        ...w.random.shuffle([arrow(`${name}.then(`, w.body(), ');'), reaction(w), w.say()]),
      ];
    },
    (w) => {
      const name = w.word('values');
      return [
        [`const ${name} = Promise.withResolvers();`],
        arrow(`${name}.promise.then(`, w.body(), ');'),
        ...w.random.shuffle([reaction(w), [`${name}.resolve();`], w.say()]),
        w.say(),
      ];
    },
    (w) => {
      const name = w.word('values');
      const later = immediate(w, ['resolve();', ...w.say()]);
      const made = arrow(
        `const ${name} = new Promise(`,
        w.mixed(later, w.say()),
        ');',
        '(resolve)',
      );
      return [
        made,
        ...w.random.shuffle([arrow(`${name}.then(`, w.body(), ');'), reaction(w), immediate(w)]),
      ];
    },
    (w) => {
      const name = w.word('values');
      const executor = [...w.mixed(['resolve();'], [`reject(${failure(w)});`]), ...w.say()];
      const handlers = [...arrow('.then(', w.say(), ')'), ...arrow('.catch(', w.say(), ');')];
      const made = arrow(`const ${name} = new Promise(`, executor, ');', '(resolve, reject)');
      return [made, ...w.random.shuffle([[name, ...indent(handlers)], reaction(w)]), w.say()];
    },
  ],
};

export const promiseHops: Recipe = {
  hint: 'Count the microtasks in each chain. A returned promise adds two that print nothing.',
  beliefs: ['return-promise-is-free'],
  extras: [reaction, twoLinks],
  shapes: [
    (w) =>
      w.random.shuffle([
        chain('Promise.resolve()', [[...w.say(), 'return Promise.resolve();'], w.say()]),
        chain('Promise.resolve()', links(w, 2 + w.random.below(2))),
      ]),
    (w) => {
      const name = w.word('values');
      const value = `const ${name} = new Promise((resolve) => resolve(Promise.resolve()));`;
      const rivals = [
        arrow(`${name}.then(`, w.body(), ');'),
        chain('Promise.resolve()', links(w, 3)),
      ];
      return [[value], ...w.random.shuffle(rivals)];
    },
    (w) => {
      const [name, helper] = define(w, [...w.say(), 'return Promise.resolve();'], 'function');
      const rivals = [
        chain('Promise.resolve()', [[`return ${name}();`], w.say()]),
        chain('Promise.resolve()', links(w, 3)),
      ];
      return [helper, ...w.random.shuffle(rivals)];
    },
  ],
};

export const asyncAwait: Recipe = {
  hint: 'An async function runs until its first `await`. Then its caller carries on.',
  beliefs: ['await-holds-caller', 'await-settled-is-free', 'await-yields-to-loop'],
  extras: [small, asyncCall, immediate],
  shapes: [
    (w) => w.random.shuffle([launch(w), small(w), w.say()]),
    (w) => {
      const [inner, callee] = define(w, [
        ...w.say(),
        ...(w.random.oneIn(2) ? [...awaitSettled(w), ...w.say()] : []),
      ]);
      const caller = launch(w, [`await ${inner}();`, ...w.body()]);
      return [callee, ...w.random.shuffle([caller, reaction(w), w.say()])];
    },
    (w) =>
      w.random.shuffle([launch(w), launch(w, [...awaitSettled(w), ...w.body()]), immediate(w)]),
    (w) => {
      const [inner, callee] = define(w, [...w.say(), 'return Promise.resolve();']);
      const caller = launch(w, [`await ${inner}();`, ...w.say()]);
      return [callee, ...w.random.shuffle([caller, twoLinks(w)]), w.say()];
    },
  ],
};

export const rejections: Recipe = {
  hint: 'Ask whether the rejected promise has a handler by the time the small queues are empty.',
  beliefs: ['late-catch-is-enough', 'await-holds-caller', 'await-settled-is-free'],
  extras: [small, immediate],
  shapes: [
    (w) => {
      const name = w.word('values');
      const attach = arrow(`${name}.catch(`, w.say(), ');');
      const when = w.random.pick([immediate, lateTimeout])(w, w.mixed(attach, w.say()));
      return [
        [`const ${name} = Promise.reject(${failure(w)});`],
        ...w.random.shuffle([when, small(w), small(w), w.say()]),
      ];
    },
    (w) => {
      const name = w.word('values');
      const [inner, callee] = define(w, [...w.say(), `throw ${failure(w)};`]);
      const pause = w.random.oneIn(2) ? sleep(w, 100) : awaitSettled(w);
      const guarded = [
        ...block('try', [...pause, ...w.say(), `await ${name};`], '} catch {'),
        ...indent(w.say()),
        '}',
      ];
      return [
        callee,
        ...w.random.shuffle([launch(w, [`const ${name} = ${inner}();`, ...guarded]), small(w)]),
        w.say(),
      ];
    },
    (w) => {
      const [inner, callee] = define(w, [...awaitSettled(w), ...w.say(), `throw ${failure(w)};`]);
      const call = [`${w.random.pick(['await ', ''])}${inner}();`, ...w.say()];
      const guarded = [...block('try', call, '} catch {'), ...indent(w.say()), '}'];
      return [callee, ...w.random.shuffle([launch(w, guarded), immediate(w)]), w.say()];
    },
  ],
};

export const concurrency: Recipe = {
  hint: 'Work starts when a function is called, not when its promise is awaited.',
  beliefs: ['await-holds-caller'],
  extras: [small, immediate],
  shapes: [
    (w) => {
      const items = w.random.shuffle(w.setting.items).slice(0, 2);
      const each = [...w.sayEach('name', items), ...awaitSettled(w), ...w.sayEach('name', items)];
      const list = `const names = ${listOf(items)};`;
      return [[list], arrow('names.forEach(', each, ');', 'async (name)'), w.say()];
    },
    (w) => {
      const delays = w.random.shuffle([100, 200]);
      const jobs = delays.map((ms) => define(w, [...w.say(), ...sleep(w, ms), ...w.say()]));
      const calls = jobs.map(([name]) => `${name}()`).join(', ');
      const joined = `await Promise.${w.random.pick(['all', 'race'])}([${calls}]);`;
      return [...jobs.map(([, code]) => code), launch(w, [joined, ...w.body()])];
    },
    (w) => {
      const [slow, quick] = w.random
        .shuffle([100, 200])
        .map((ms) => define(w, [...sleep(w, ms), ...w.say()]));
      if (!slow || !quick) return [];
      const name = w.word('values');
      const steps = [
        `const ${name} = ${slow[0]}();`,
        `await ${quick[0]}();`,
        ...w.say(),
        `await ${name};`,
        ...w.say(),
      ];
      return [slow[1], quick[1], launch(w, steps), w.say()];
    },
  ],
};
