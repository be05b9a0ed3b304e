import { emitter, immediate, small } from '../constructs.ts';
import { arrow, type Code, type Writer } from '../writer.ts';
import type { Recipe } from './shape.ts';

const CARRIED =
  'A callback that Node queues, and the rest of a function after `await`, keep the store of the code that scheduled them.';

/** Two requests, each with its own store, and a line that says whose it is. */
function requests(w: Writer): {
  declarations: Code;
  run: (which: 0 | 1, body: Code, parameters?: string) => Code;
  log: () => Code;
} {
  w.need('storage');
  const names = w.random.shuffle(w.setting.items).slice(0, 2);
  const endings = names.map((name) => `for ${name}`);
  return {
    declarations: [
      'const request = new AsyncLocalStorage();',
      "const log = (what) => console.log(what, 'for', request.getStore());",
    ],
    run: (which, body, parameters) =>
      arrow(`request.run('${names[which] ?? ''}', `, body, ');', parameters),
    log: () => [`log(${w.either(w.word('lines'), endings)});`],
  };
}

/**
 * These ask which request a callback belongs to. None reads `error.stack`: a puzzle's answer is worked
 * out in the learner's browser, and WebKit's traces lack the program's frames.
 */
export const stackTraces: Recipe = {
  hint: 'A queued callback keeps the store of whoever queued it. A plain call uses its caller’s.',
  beliefs: [],
  extras: [small, immediate],
  shapes: [
    (w) => {
      w.lesson = `${CARRIED} A listener is only called by \`emit\`, so it sees the store of whoever emits.`;
      const { declarations, run, log } = requests(w);
      const { declaration, on, emit } = emitter(w);
      const later = w.random.pick([small, immediate]);
      return [
        [...declarations, ...declaration],
        run(0, w.mixed(on(log()), small(w, log()))),
        run(1, later(w, w.mixed(emit, log()))),
      ];
    },
    (w) => {
      w.lesson = `${CARRIED} It does not matter which request settles the promise.`;
      const { declarations, run, log } = requests(w);
      const name = w.word('values');
      const waiting = w.random.oneIn(2)
        ? run(0, [`await ${name}.promise;`, ...log()], 'async ()')
        : run(0, arrow(`${name}.promise.then(`, log(), ');'));
      const settling = run(
        1,
        immediate(w, w.mixed([`${name}.resolve();`], small(w, log()), log())),
      );
      return [
        [...declarations, `const ${name} = Promise.withResolvers();`],
        ...w.random.shuffle([waiting, settling]),
      ];
    },
    (w) => {
      w.lesson = `${CARRIED} A function kept in an array of your own carries nothing, and sees the store of whoever calls it.`;
      const { declarations, run, log } = requests(w);
      const flush = w.mixed(['for (const job of jobs) job();'], log());
      return [
        [...declarations, 'const jobs = [];'],
        ...w.random.shuffle([
          run(0, w.mixed(arrow('jobs.push(', log(), ');'), immediate(w, log()))),
          run(1, w.random.pick([small, immediate])(w, flush)),
        ]),
      ];
    },
  ],
};
