import { expect, test } from 'vitest';
import { tidyMessage } from './messages.ts';

function thrownBy(code: string): Error {
  try {
    return new Function(code)();
  } catch (error) {
    return error as Error;
  }
}

// Each message is in Firefox's or WebKit's words. This Node gives V8's for the code beside it.
test.each([
  ['undefined.x', `can't access property "x" of undefined`],
  ['const o = {}; o.a.b.c', `can't access property "b", o.a is undefined`],
  ['const o = {}; o.a.b.c', "undefined is not an object (evaluating 'o.a.b')"],
  [
    'const o = { a: {} }; o.a.run()',
    "o.a.run is not a function. (In 'o.a.run()', 'o.a.run' is undefined)",
  ],
  ['y; let y', "can't access lexical declaration 'y' before initialization"],
  ['const c = 1; c = 2', "invalid assignment to const 'c'"],
  ['(function f() { f(); })()', 'too much recursion'],
])('%s reads as on V8, and not as %s', (code, message) => {
  const error = new Error(message);
  tidyMessage(error);
  expect(error.message).toBe(thrownBy(code).message);
});

test('an error that only quotes an overflow’s words is left as it is', () => {
  const error = thrownBy("JSON.parse('too much recursion')");
  tidyMessage(error);
  expect(error).toBeInstanceOf(SyntaxError);
});
