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
      const program = programOf(area, name, major);
      // A race may have more schedules than are worth running. The grader then follows each answer.
      const maxSchedules = name.includes('-racy-') ? 150 : undefined;
      const orders = testEngine().orders(program, { maxSchedules, wallMs: 60_000 });
      for (const { stdout } of orders.complete ? [] : real) {
        const { order } = testEngine().follow(program, stdout, { wallMs: 60_000 });
        if (order) orders.orders.push(order);
      }
      expect(faultOf(name, real, orders), `on Node ${major}`).toBeUndefined();
    }
  });
});
