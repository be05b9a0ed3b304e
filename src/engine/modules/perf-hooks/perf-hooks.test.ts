import { expect, test } from 'vitest';
import { testEngine } from '../../../../tests/support/engine.ts';
import { stdoutOf } from '../../../trace/index.ts';

test.each([22, 24, 26])('on Node %i, a run sees no entries or observers of the last', (node) => {
  const code = `
    new PerformanceObserver((list) => console.log(list.getEntries().length)).observe({ type: 'mark' });
    performance.mark('start');
    performance.measure('all');
    console.log(performance.getEntries().length);`;
  const run = () => stdoutOf(testEngine().run({ files: { 'a.cjs': code }, entry: 'a.cjs', node }));
  const first = run();
  expect(first).toHaveLength(2);
  expect(run()).toEqual(first);
});
