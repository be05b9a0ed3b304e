import {
  asyncCall,
  awaitSettled,
  call,
  define,
  emitter,
  immediate,
  small,
  tick,
} from '../constructs.ts';
import type { Recipe } from './shape.ts';

export const callStack: Recipe = {
  hint: 'Follow the calls first, and set aside anything that is only queued.',
  beliefs: ['emit-deferred'],
  extras: [call, immediate],
  shapes: [
    (w) => {
      const { declaration, on, emit } = emitter(w);
      const [name, caller] = define(w, [...emit, ...w.say()], 'function');
      return [
        declaration,
        on(w.body()),
        caller,
        ...w.random.shuffle([[`${name}();`], w.say(), immediate(w)]),
      ];
    },
    (w) => {
      const { declaration, on, emit } = emitter(w);
      const [name, helper] = define(w, w.body(), 'function');
      return [
        declaration,
        helper,
        on(w.mixed([`${name}();`], w.say())),
        immediate(w),
        emit,
        w.say(),
      ];
    },
    (w) => {
      const { declaration, on, emit } = emitter(w);
      return [
        declaration,
        on(w.body()),
        immediate(w, [...emit, ...w.say()]),
        immediate(w),
        w.say(),
      ];
    },
  ],
};

export const events: Recipe = {
  hint: '`emit` calls the listeners that exist at that moment, one after another.',
  beliefs: ['emit-deferred', 'await-holds-caller'],
  extras: [small, asyncCall],
  shapes: [
    (w) => {
      const { declaration, on, emit } = emitter(w);
      return [declaration, on(w.body()), emit, on(w.say()), w.say(), small(w)];
    },
    (w) => {
      const { declaration, on, emit } = emitter(w);
      const listener = on([...w.say(), ...awaitSettled(w), ...w.body()], {
        parameters: 'async ()',
      });
      return [declaration, ...w.random.shuffle([listener, on(w.body())]), emit, w.say()];
    },
    (w) => {
      const { declaration, on, emit } = emitter(w);
      const listeners = w.random.shuffle([on(w.body(), { method: 'once' }), on(w.say())]);
      return [declaration, ...listeners, emit, w.say(), emit, w.say()];
    },
    (w) => {
      const { declaration, on, emit } = emitter(w);
      return [declaration, tick(w, [...emit, ...w.say()]), small(w), on(w.body()), w.say()];
    },
  ],
};
