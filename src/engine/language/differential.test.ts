import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runBare } from '../../../tests/support/language.ts';

// Every handler and statement logs, beside a ruler that logs once a job, so that one job too many
// or too few anywhere changes the output. `@` becomes a number that is unique in the program.
const PRELUDE = `
class Sub extends Promise {}
const see = (id) => (value) => { log(id, JSON.stringify(value)); return value; };
let hops = 0;
(function ruler() { log('hop'); if (++hops < 40) Promise.resolve().then(ruler); })();
`;

function shapes(parts: Record<string, fc.Arbitrary<string>>, ...forms: string[]) {
  return forms.map((form) => {
    const pieces = form
      .split(/<(\w)>/)
      .map((piece, at) => (at % 2 ? parts[piece]! : fc.constant(piece)));
    return fc.tuple(...pieces).map((texts) => texts.join(''));
  });
}

const { value } = fc.letrec<Record<'value' | 'iterable' | 'awaiting' | 'yielding', string>>(
  (tie) => {
    const parts = { v: tie('value'), i: tie('iterable'), a: tie('awaiting'), y: tie('yielding') };
    const depth = { maxDepth: 5, depthIdentifier: 'program', depthSize: 'xlarge' } as const;
    const statements = (self: string) =>
      [
        'see(@)(await <v>);',
        'see(@)(await <v>); <s>',
        'return <v>;',
        'return;',
        'throw @;',
        '<s> <s>',
        'try { <s> } catch (e) { see(@)(e); <s> }',
        'try { <s> } finally { <s> }',
        'for await (const x of <i>) { see(@)(x); <s> }',
        'for await (const x of <i>) { <s> break; }',
        'do { for await (const x of <i>) { <s> continue; } } while (false);',
      ].map((form) => form.replaceAll('<s>', `<${self}>`));
    return {
      value: fc.oneof(
        depth,
        fc.constantFrom('@', 'Promise.resolve(@)', 'Promise.reject(@)', 'Sub.resolve(@)'),
        ...shapes(
          parts,
          '({ then(resolve) { log(@); resolve(<v>); } })',
          'new Promise((resolve) => resolve(<v>))',
          'Promise.resolve(<v>).then(see(@)).then(() => <v>)',
          'Sub.resolve(<v>).catch(() => <v>)',
          'Promise.resolve(<v>).finally(() => <v>)',
          ...['all', 'allSettled', 'any', 'race'].map((name) => `Promise.${name}([<v>, <v>])`),
          'Array.fromAsync(<i>)',
          '(async () => { <a> })()',
          '({ async method() { <a> } }).method()',
          '((g) => Promise.allSettled([g.next(), g.return(<v>), g.next()]))((async function* () { <y> })())',
          '((g) => Promise.allSettled([g.next(), g.throw(@), g.next(), g.return(@)]))((async function* () { <y> })())',
        ),
      ),
      iterable: fc.oneof(
        depth,
        fc.constant('[@, @]'),
        ...shapes(
          parts,
          '[<v>, <v>]',
          '(function* () { try { yield <v>; yield @; } finally { log(@); } })()',
          '(async function* () { <y> })()',
          '({ n: 2, [Symbol.asyncIterator]() { return this; }, next() { return { done: !this.n--, value: <v> }; } })',
        ),
      ),
      awaiting: fc.oneof(depth, fc.constant('await log(@);'), ...shapes(parts, ...statements('a'))),
      yielding: fc.oneof(
        depth,
        fc.constant('yield @;'),
        ...shapes(
          parts,
          'yield <v>; <y>',
          'see(@)(yield* <i>); <y>',
          'try { yield* <i>; } finally { <y> }',
          ...statements('y'),
        ),
      ),
    };
  },
);

const programs = fc.array(value, { minLength: 1, maxLength: 3 }).map((values) => {
  let id = 0;
  const text = values.map((each) => `Promise.resolve(${each}).then(see(@), see(@));`).join('\n');
  return PRELUDE + text.replaceAll('@', () => String(++id));
});

function onHost(code: string): string[] {
  const lines: string[] = [];
  const log = (...values: unknown[]) => void lines.push(values.map(String).join(' '));
  runInNewContext(code, { log }, { microtaskMode: 'afterEvaluate' });
  return lines;
}

// The programs leave rejections unhandled on purpose.
const listeners = process.listeners('unhandledRejection');
beforeAll(
  () => void process.removeAllListeners('unhandledRejection').on('unhandledRejection', () => {}),
);
afterAll(async () => {
  await new Promise(setImmediate);
  process.removeAllListeners('unhandledRejection');
  for (const listener of listeners) process.on('unhandledRejection', listener);
});

test.each(['count', 'trace'] as const)("random programs run in the host's order (%s)", (mode) => {
  const node = Number(process.versions.node.split('.')[0]) as 24;
  fc.assert(
    fc.property(programs, (code) => {
      const run = runBare(code, { mode, node });
      expect(run.thrown).toBeUndefined();
      expect(run.lines).toEqual(onHost(code));
    }),
    { seed: mode.length + mode.charCodeAt(0), numRuns: Number(process.env.RUNS ?? 400) },
  );
});
