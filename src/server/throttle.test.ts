import { expect, onTestFinished, test, vi } from 'vitest';
import { Throttle } from './throttle.ts';

test('a key may spend its burst, and then one more for each refill', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const throttle = new Throttle(2, 10_000);
  throttle.spend('a');
  expect(throttle.wait('a')).toBe(0);
  throttle.spend('a');
  expect([throttle.wait('a'), throttle.wait('b')]).toEqual([10, 0]);
  vi.advanceTimersByTime(10_000);
  expect(throttle.wait('a')).toBe(0);
  throttle.spend('a');
  expect(throttle.wait('a')).toBe(10);
});
