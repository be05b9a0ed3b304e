import { expect, test } from 'vitest';
import { testEngine } from '../../../tests/support/engine.ts';

const eventsOf = (code: string) =>
  testEngine().run({ files: { 'main.cjs': code }, entry: 'main.cjs' }, { record: 'all' }).events ??
  [];

const story = (code: string) =>
  eventsOf(code).flatMap((event) => {
    if (event.type === 'call') return `${event.name}:${event.site.line}`;
    return event.type === 'return' ? (event.suspended ? 'suspend' : 'return') : [];
  });

test('suspending is a return, and resuming is a call on the line of the await', () => {
  expect(story('async function f() {\n  await 1;\n}\nf();').join(' ')).toBe(
    '(top level):1 f:1 suspend return f:2 return',
  );
});

test('calls and returns balance when a generator is thrown into, and when a function throws', () => {
  const code = `function* g() {
    try { yield 1; } catch { fail(); }
  }
  function fail() { throw 1; }
  const it = g(); it.next();
  try { it.throw(); } catch {}`;
  expect(story(code).join(' ')).toBe('(top level):1 g:1 suspend g:2 fail:4 return return return');
});

test("every job is named, those that run none of the learner's code too", () => {
  const code = `const p = Promise.resolve();
    p.then(function a() { return p; }).catch(() => {}).finally(function b() {});
    Promise.all([p]);`;
  const jobs = eventsOf(code).flatMap((event) =>
    event.type === 'queued' && event.queue === 'microtask'
      ? `${event.api} ${event.name}`.trim()
      : [],
  );
  expect(jobs.slice(0, 6)).toEqual([
    'then a',
    'Promise.all',
    'adopt',
    'forward',
    'forward',
    'finally b',
  ]);
});
