import { meter } from '../kernel/index.ts';

/** How far library code may run past empty before it looks at the limits itself. */
const OVERDRAFT = 1e8;

/**
 * Charges for library work, leaving the refuelling to the program's own next step, since that is
 * when its growing containers are weighed.
 */
export function charge(steps: number): void {
  if (meter.fuel - steps > -OVERDRAFT) meter.fuel -= steps | 0;
  else meter.charge(steps);
}

/** Ends the run if something of this size is more than memory allows. */
export function admit(bytes: number): void {
  meter.allocate(bytes);
  meter.allocate(-bytes);
}
