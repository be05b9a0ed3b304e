import { running, TIME_ORIGIN } from '../kernel/index.ts';

const now = (): number => TIME_ORIGIN + Math.floor(running.thread.clock.read('whole'));

/** `Date`, on the virtual clock. */
export function VirtualDate(...args: unknown[]): unknown {
  const target = new.target as typeof VirtualDate | undefined;
  if (!target) return new Date(now()).toString();
  return Reflect.construct(Date, args.length > 0 ? args : [now()], target);
}
Object.defineProperties(VirtualDate, {
  ...Object.getOwnPropertyDescriptors(Date),
  prototype: { value: Date.prototype },
  now: { value: now, writable: true, configurable: true },
});

const random = (): number => running.thread.world.draw();

/** `Math`, with a seeded `random`. */
export const seededMath = Object.create(Object.prototype, {
  ...Object.getOwnPropertyDescriptors(Math),
  random: { value: random, writable: true, configurable: true },
}) as object;
