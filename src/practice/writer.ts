import type { Random } from './random.ts';
import type { Setting } from './settings.ts';

/** Lines of source. */
export type Code = string[];

/** Writes a statement, or a few that belong together. */
export type Construct = (writer: Writer) => Code;

const NEEDS = {
  emitter: ['{ EventEmitter }', 'node:events'],
  fs: ['fs', 'node:fs'],
  crypto: ['crypto', 'node:crypto'],
  net: ['net', 'node:net'],
  threads: ['threads', 'node:worker_threads'],
  storage: ['{ AsyncLocalStorage }', 'node:async_hooks'],
  readable: ['{ Readable }', 'node:stream'],
  writable: ['{ Writable }', 'node:stream'],
  once: ['{ once }', 'node:events'],
  sleep: ['{ setTimeout: sleep }', 'node:timers/promises'],
  nextTurn: ['{ setImmediate: nextTurn }', 'node:timers/promises'],
} as const;

const BUSY_FOR = [
  'function busyFor(ms) {',
  '  const end = Date.now() + ms;',
  '  while (Date.now() < end);',
  '}',
];
const DEEPEST = 2;

export function indent(code: Code): Code {
  return code.map((line) => (line ? `  ${line}` : line));
}

export function block(open: string, body: Code, close = '}'): Code {
  return [`${open} {`, ...indent(body), close];
}

/** An arrow function between `before` and `after`, on one line when its body is one call. */
export function arrow(before: string, body: Code, after: string, parameters = '()'): Code {
  const [only] = body;
  if (body.length === 1 && only && /^((console\.)?log\(|return )/.test(only)) {
    return [`${before}${parameters} => ${only.replace(/^return |;$/g, '')}${after}`];
  }
  return block(`${before}${parameters} =>`, body, `}${after}`);
}

/** Statements one after another, with a blank line around each that takes several lines. */
function spaced(statements: Code[]): Code {
  return statements.flatMap((code, index) => {
    const apart = index > 0 && (code.length > 1 || (statements[index - 1]?.length ?? 0) > 1);
    return apart ? ['', ...code] : code;
  });
}

/** Builds one program: hands out words that are not yet used, and notes what must be imported. */
export class Writer {
  readonly random: Random;
  readonly setting: Setting;
  /** Every line that the source can print, or that a mistaken reader would expect it to. */
  readonly written: string[] = [];
  /** The rule that the program turns on, for a recipe with no beliefs to refute. */
  lesson: string | undefined;
  readonly #extras: Construct[];
  readonly #unused: Pick<Setting, 'lines' | 'functions' | 'values'>;
  readonly #needs = new Set<keyof typeof NEEDS | 'busyFor'>();
  #spare: number;
  #depth = 0;
  /** Whether what is being written goes inside a function. */
  nested = false;
  /** True when the program took more words than its setting has, and should be thrown away. */
  exhausted = false;

  /** `spare` is how many of the `extras` the program has room for. */
  constructor(random: Random, setting: Setting, extras: Construct[], spare: number) {
    this.random = random;
    this.setting = setting;
    this.#extras = extras;
    this.#spare = spare;
    this.#unused = {
      lines: random.shuffle(setting.lines),
      functions: random.shuffle(setting.functions),
      values: random.shuffle(setting.values),
    };
  }

  word(kind: 'lines' | 'functions' | 'values'): string {
    const word = this.#unused[kind].pop();
    this.exhausted ||= word === undefined;
    return word ?? 'spare';
  }

  say(): Code {
    const line = this.word('lines');
    this.written.push(line);
    return [`console.log('${line}');`];
  }

  /** Prints a verb with the value of `variable`, which will be each of `values`. */
  sayEach(variable: string, values: string[]): Code {
    const verb = this.random.pick(
      ['check', 'rank', 'load', 'tag', 'count', 'scan'].filter(
        (candidate) => !this.written.includes(`${candidate} ${values[0] ?? ''}`),
      ),
    );
    this.written.push(...values.map((value) => `${verb} ${value}`));
    return [`console.log('${verb}', ${variable});`];
  }

  /** Offers a line with each of its possible `endings`, and gives its start as a string literal. */
  either(start: string, endings: string[]): string {
    this.written.push(...endings.map((ending) => `${start} ${ending}`));
    return `'${start}'`;
  }

  /** A callback's body: one printed line, and sometimes more work queued beside it. */
  body(): Code {
    const line = this.say();
    if (this.#depth >= DEEPEST || !this.random.oneIn(2)) return line;
    const { nested } = this;
    this.nested = true;
    const more = this.extra();
    this.nested = nested;
    return this.mixed(line, more);
  }

  /** One more construct, while there is room for it. */
  extra(): Code {
    if (this.#spare <= 0) return [];
    this.#spare--;
    this.#depth++;
    const code = this.random.pick(this.#extras)(this);
    this.#depth--;
    return code;
  }

  /** The parts one after another, in any order. */
  mixed(...parts: Code[]): Code {
    return this.random.shuffle(parts).flat();
  }

  need(what: keyof typeof NEEDS | 'busyFor'): void {
    this.#needs.add(what);
  }

  /** `statements`, with the room that is left spent on extras among them. */
  filled(statements: Code[]): Code {
    const all = [...statements];
    while (this.#spare > 0) all.splice(this.random.below(all.length + 1), 0, this.extra());
    return spaced(all);
  }

  /** The whole file. */
  finish(statements: Code[], format: 'cjs' | 'mjs'): string {
    const main = this.filled(statements);
    const imports = [...this.#needs].flatMap((need) => {
      if (need === 'busyFor') return [];
      const [binding, id] = NEEDS[need];
      return format === 'cjs'
        ? `const ${binding} = require('${id}');`
        : `import ${binding.replace(':', ' as')} from '${id}';`;
    });
    const parts = [imports, this.#needs.has('busyFor') ? BUSY_FOR : []].filter(
      (part) => part.length,
    );
    const head = parts.flatMap((part) => [...part, '']);
    return `${[...head, ...main].join('\n')}\n`;
  }
}
