import { arrow, block, indent, type Code, type Writer } from './writer.ts';

// Each takes the callback's body, or else writes one.

export const tick = (w: Writer, body = w.body()): Code => arrow('process.nextTick(', body, ');');

export const microtask = (w: Writer, body = w.body()): Code => arrow('queueMicrotask(', body, ');');

export const reaction = (w: Writer, body = w.body()): Code =>
  arrow('Promise.resolve().then(', body, ');');

export const immediate = (w: Writer, body = w.body()): Code => arrow('setImmediate(', body, ');');

export const timeout = (w: Writer, body = w.body(), delay = 0): Code =>
  arrow('setTimeout(', body, `, ${delay});`);

/** Far enough from zero, and from each other, that no ordinary delay can swap them. */
export const lateTimeout = (w: Writer, body = w.body()): Code =>
  timeout(w, body, w.random.pick([100, 200, 300]));

/** One of the two ways to queue a microtask. */
export const soon = (w: Writer, body = w.body()): Code =>
  w.random.pick([reaction, microtask])(w, body);

/** A tick or a microtask. */
export const small = (w: Writer, body = w.body()): Code => w.random.pick([tick, soon])(w, body);

/** `source` with a `then` for each body. */
export function chain(source: string, bodies: Code[]): Code {
  const links = bodies.flatMap((body, index) =>
    arrow('.then(', body, index === bodies.length - 1 ? ');' : ')'),
  );
  return [source, ...indent(links)];
}

export const twoLinks = (w: Writer): Code => chain('Promise.resolve()', [w.say(), w.say()]);

export function file(w: Writer, body = w.body(), call = w.random.pick(['readFile', 'stat'])): Code {
  w.need('fs');
  return arrow(`fs.${call}(__filename, `, body, ');');
}

export function hash(w: Writer, rounds: string, body = w.body()): Code {
  w.need('crypto');
  return arrow(`crypto.pbkdf2('key', 'salt', ${rounds}, 32, 'sha256', `, body, ');');
}

export function busy(w: Writer, ms: number): Code {
  w.need('busyFor');
  return [`busyFor(${ms});`];
}

export function sleep(w: Writer, ms: number): Code {
  w.need('sleep');
  return [`await sleep(${ms});`];
}

export const awaitSettled = (w: Writer): Code => [
  `await ${w.random.pick(['null', 'Promise.resolve()', "'cached'"])};`,
];

/** A function's name and its declaration. */
export function define(w: Writer, body: Code, keyword = 'async function'): [string, Code] {
  const name = w.word('functions');
  return [name, block(`${keyword} ${name}()`, body)];
}

/** An async function that is called and not awaited. */
export function launch(w: Writer, body = [...w.say(), ...awaitSettled(w), ...w.say()]): Code {
  const [name, declaration] = define(w, body);
  return [...declaration, `${name}();`];
}

/** Functions are declared only at the top level, where they read naturally. */
export const asyncCall = (w: Writer): Code => (w.nested ? soon(w) : launch(w));

export function call(w: Writer): Code {
  if (w.nested) return immediate(w);
  const [name, declaration] = define(w, w.mixed(w.say(), immediate(w)), 'function');
  return [...declaration, `${name}();`];
}

/** An emitter's declaration, a way to listen to one of its events, and the call that emits it. */
export function emitter(w: Writer): {
  declaration: Code;
  on: (body: Code, options?: { method?: 'on' | 'once'; parameters?: string }) => Code;
  emit: Code;
} {
  w.need('emitter');
  const name = w.setting.emitter;
  const event = w.random.pick(w.setting.events);
  return {
    declaration: [`const ${name} = new EventEmitter();`],
    on: (body, { method = 'on', parameters } = {}) =>
      arrow(`${name}.${method}('${event}', `, body, ');', parameters),
    emit: [`${name}.emit('${event}');`],
  };
}

/** An array of strings, as source. */
export const listOf = (items: string[]): string => `['${items.join("', '")}']`;

export function failure(w: Writer): string {
  return `new Error('${w.random.pick(w.setting.errors)}')`;
}
