import { expect, test } from 'vitest';
import { createSource } from '../compile/source.ts';
import { framesOfText, frameText } from './frames.ts';
import { SCRIPT_PREFIX } from './sources.ts';

test("a stack in Firefox's or WebKit's notation keeps only the learner's frames", () => {
  const source = createSource('', 'main.js', '/app/main.js', false);
  const script = `${SCRIPT_PREFIX}${source.id}`;
  const stack = [
    'note@blob:null/1f:1:900',
    `load/<@${script}:3:9`,
    'forEach@[native code]',
    `@${script}:7:1`,
  ];
  expect(framesOfText(stack.join('\n')).map(frameText)).toEqual([
    'load (/app/main.js:3:9)',
    '/app/main.js:7:1',
  ]);
});
