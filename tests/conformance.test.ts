import { describe, expect, test } from 'vitest';
import { NODE_MAJORS } from '../src/trace/index.ts';
import { areas, caseNames, faultOf, programOf, recordedIn } from './support/corpus.ts';
import { testEngine } from './support/engine.ts';

describe.each(areas())('the built-in runtime prints what Node printed: %s', (area) => {
  const recorded = recordedIn(area);

  test.each(caseNames(area))('%s', (name) => {
    for (const major of NODE_MAJORS) {
      const real = recorded[name]?.[major] ?? [];
      expect(real, 'it has a recording').not.toEqual([]);
      const orders = testEngine().orders(programOf(area, name, major), { wallMs: 60_000 });
      expect(faultOf(name, real, orders), `on Node ${major}`).toBeUndefined();
    }
  });
});
