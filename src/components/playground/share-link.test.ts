import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS, playgroundHash, readPlaygroundHash } from './share-link.ts';

test('a link carries code, settings and step', () => {
  const settings = fc.record({
    format: fc.constantFrom(...FORMATS),
    node: fc.constantFrom(22, 24, 26),
    builtinOnly: fc.boolean(),
    predictFirst: fc.boolean(),
  });
  const position = fc.record({
    step: fc.nat(1e6),
    schedule: fc.array(fc.nat(9), { minLength: 1 }),
  });
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), settings, position, (code, settings, position) => {
      const hash = playgroundHash({ code, ...settings, ...position });
      expect(hash).toMatch(/^#[\w=&.-]+$/);
      expect(readPlaygroundHash(hash)).toEqual({ code, settings, position });
    }),
    { seed: 4 },
  );
});

test('a link that lost its end is refused, wherever it was cut', () => {
  const hash = playgroundHash({
    code: "setTimeout(() => console.log('late'), 10);\nconsole.log('now');",
  });
  for (let end = '#v=1'.length; end < hash.length - 1; end++) {
    expect(() => readPlaygroundHash(hash.slice(0, end)), hash.slice(0, end)).toThrow('damaged');
  }
});

test('a link that unpacks past the limit, or has another version, names the cause', () => {
  expect(() => readPlaygroundHash(playgroundHash({ code: ' '.repeat(5e6) }))).toThrow(
    '100,000 characters',
  );
  expect(() => readPlaygroundHash(playgroundHash({ code: '1' }).replace('v=1', 'v=2'))).toThrow(
    'version',
  );
});

test('a link carries other files and variables, but no path outside the program', () => {
  const companions = { files: { 'lib/a.cjs': 'exports.a = 1;' }, env: { UV_THREADPOOL_SIZE: '2' } };
  expect(readPlaygroundHash(playgroundHash({ code: '', companions }))?.settings.companions).toEqual(
    companions,
  );
  const outside = playgroundHash({ code: '', companions: { files: { '../a.cjs': '' }, env: {} } });
  expect(() => readPlaygroundHash(outside)).toThrow('damaged');
});

test('other fragments are not links', () => {
  expect(['', '#', '#main'].map(readPlaygroundHash)).toEqual([undefined, undefined, undefined]);
});
