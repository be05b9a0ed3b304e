import { describe, expect, test } from 'vitest';
import { runBare } from '../../../tests/support/language.ts';

const steps = (code: string) => runBare(code).steps;

describe('the step count grows as the work does', () => {
  const growth = (code: string) =>
    steps(`const n = 4000; ${code}`) / steps(`const n = 1000; ${code}`);

  test.each([
    'let a = []; for (let i = 0; i < n; i++) a = [...a, i];',
    'let a = []; for (let i = 0; i < n; i++) a = a.concat(i);',
    'let f = 1n; for (let i = 1n; i < n; i++) f *= i;',
    'const o = { a: [] }; for (let i = 0; i < n; i++) if (!o.a.includes(i)) o.a.push(i);',
    'const a = []; for (let i = 0; i < n; i++) a?.unshift(i);',
    'const a = []; for (let i = 0; i < n; i++) { a.push(i); new Set(a); }',
    'const a = []; for (let i = 0; i < n; i++) { a.push(i); JSON.stringify(a); }',
    'const a = new Float64Array(n).map((_, i) => i); for (const x of a) a.includes(x);',
    "const s = 'a'.repeat(n); for (let i = 0; i < n; i++) /b/g.test(s);",
    "(' '.repeat(n) + 'x').replace(/\\s+$/, '');",
  ])('quadratic: %s', (code) => expect(growth(code)).toBeGreaterThan(12));

  test.each([
    'const a = Array(n).fill(1); for (let i = 0; i < n; i++) a.includes(1);',
    "const s = 'a,'.repeat(n); for (let at = 0; at < s.length; ) at = s.indexOf(',', at) + 1;",
    "const s = 'word '.repeat(n), word = /\\w+ /g; while (word.exec(s));",
    'const a = Array(n).fill(1); while (a.length) a.splice(-1, 1);',
  ])('linear: %s', (code) => expect(growth(code)).toBeLessThan(5));

  test('options make a new collator for every comparison', () => {
    const sorting = (rest: string) =>
      steps(`'dcba'.split('').sort((a, b) => a.localeCompare(b${rest}));`);
    expect(sorting(`, 'en', { numeric: true }`)).toBeGreaterThan(10 * sorting(`, 'en'`));
  });

  test('matchAll pays for each match, as exec does', () => {
    const text = `const s = 'a '.repeat(5000), a = /a/g;`;
    const all = steps(`${text} for (const match of s.matchAll(a));`);
    expect(all).toBeGreaterThan(steps(`${text} while (a.exec(s));`));
  });

  test('a loop pays for its rounds however it is left', () => {
    const loop = (exit: string) => `(() => { for (let i = 0; ; i++) if (i === 200) ${exit}; })();`;
    const short = steps(loop('break').replace('200', '0'));
    expect(steps(loop('break')) - short).toBeGreaterThan(25);
    expect(steps(loop('return'))).toBe(steps(loop('break')));
  });
});

test('measuring runs no trap of a proxy', () => {
  const { lines } = runBare(`
    const list = new Proxy([1], { get(target, key) { log(key); return target[key]; } });
    ({ slice: () => list }).slice();
    const held = [list];
    for (let i = 0; i < 3e6; i++) held[1] = list;`);
  expect(lines).toEqual([]);
});

describe('runaways', () => {
  const limits = { bytes: 64 * 2 ** 20 };

  test.each([
    ['memory', 'const all = []; for (;;) all.push(new Array(1e5).fill(0));'],
    [
      'memory',
      'const m = new Map(); const add = (i) => m.set(i, Array(1e5).fill(i)); for (let i = 0; ; i++) add(i);',
    ],
    ['memory', 'let a = [1]; for (;;) a = a.concat(a);'],
    ['memory', 'let head = null; for (;;) head = { value: 1, next: head };'],
    [
      'memory',
      'const head = {}; let tail = head; for (;;) { tail.next = { n: 1 }; tail = tail.next; }',
    ],
    [
      'memory',
      'class List { add(node) { if (this.tail) this.tail.next = node; else this.head = node; this.tail = node; } } const list = new List(); for (;;) list.add({ next: null });',
    ],
    ['memory', 'new Array(2e9).fill(0);'],
    ['memory', 'Array.from({ length: 2e9 });'],
    ['regexp', "/^(a+)+$/.test('a'.repeat(60) + '!');"],
    [
      'regexp',
      "try { ('a'.repeat(60) + '!').split(new RegExp('(a|a)*b')); } finally { log('no'); }",
    ],
  ])('%s: %s', (kind, code) => {
    const { stop, lines } = runBare(`log('before');\n${code}`, { limits });
    expect(stop).toMatchObject({ kind, site: { line: 2 } });
    expect(lines).toEqual(['before']);
  });

  test.each([
    'for (let round = 0; round < 300; round++) { const a = []; a.push(new Array(1e5).fill(0)); }',
    'const pool = [0, 1, 2, 3, 4].map(() => Array(1e5).fill(0)), refs = []; for (let i = 0; i < 3e6; i++) refs.push(pool[i % 5]);',
    'let at = { n: 0 }; at.next = { next: at }; for (let i = 0; i < 1e7; i++) { at = at.next; at.n += i; }',
    'let head = {}, tail = head; for (let i = 0; i < 1e7; i++) { tail.next = { i }; tail = tail.next; if (i > 99) head = head.next; }',
    'const byId = []; for (let i = 0; i < 1e6; i++) byId[1e9 + (i % 100)] = { i };',
  ])('no false alarm: %s', (code) => expect(runBare(code, { limits }).stop).toBeUndefined());
});

test('async calls nested deeper than our stack holds are refused, since Node’s holds more', () => {
  const { stop, lines } = runBare(`
    async function count(n) { return n === 0 ? 0 : 1 + (await count(n - 1)); }
    count(8000).then(log, log);`);
  expect(stop).toMatchObject({ kind: 'refused', message: expect.stringContaining('nested') });
  expect(lines).toEqual([]);
});

test.each(['while (true) {}', 'while (1);', 'for (;;);'])(
  '%s is hurried to a step limit that it would otherwise take minutes to reach',
  (code) => {
    expect(runBare(code, { limits: { steps: 1e12 } }).stop?.kind).toBe('endless-loop');
  },
);
