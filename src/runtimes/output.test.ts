import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { markText } from './marks.ts';
import { MAX_LINES, Output } from './output.ts';

const TERMINAL = [
  '\u001b[33mone\u001b[39m ',
  `${markText('t', 'stderr')}warned\r\n${markText('t', 'stdout')}`,
  '<other:stderr>\r\n\r\nunfinished',
  `${markText('t', 'stderr')}${markText('t', 12.5)}\r\n`,
  'Error at /tmp/run/main.js\r\n',
].join('');

it('reads the same lines wherever the chunks are cut', () => {
  const cuts = fc.array(fc.nat(TERMINAL.length)).map((list) => list.sort((a, b) => a - b));
  const property = fc.property(cuts, (ends) => {
    const output = new Output('t', '/tmp/run');
    for (const [index, start] of [0, ...ends].entries()) {
      output.write('terminal', TERMINAL.slice(start, ends[index]));
    }
    expect(output.end().map(({ stream, text }) => `${stream} ${text}`)).toEqual([
      'stderr warned',
      'stdout one <other:stderr>',
      'stdout ',
      'stderr Error at /app/main.js',
      'stdout unfinished',
    ]);
    expect(output.longestBlockMs).toBe(12.5);
  });
  fc.assert(property, { seed: 1 });
});

it('keeps the lines before a flood', () => {
  const output = new Output('t', '/tmp/run');
  output.write('stdout', '\n'.repeat(MAX_LINES));
  expect(output.flooded).toBe(false);
  output.write('stdout', '\n');
  expect([output.flooded, output.end().length]).toEqual([true, MAX_LINES]);
});
