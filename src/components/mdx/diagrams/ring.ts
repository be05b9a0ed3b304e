/** The phases that run callbacks, in the order of one turn. */
export const RING = [
  { phase: 'timers', queue: 'timer', note: 'Timeouts and intervals that are due' },
  { phase: 'pending', queue: 'pending', note: 'A few results that libuv had to hold back' },
  { phase: 'poll', queue: 'poll', note: 'Waits for I/O, and runs what has finished' },
  { phase: 'check', queue: 'immediate', note: '`setImmediate` callbacks' },
  { phase: 'close', queue: 'close', note: 'Handles that have closed' },
] as const;

const CENTRE = 150;
const OUTER = 146;
const INNER = 80;
const MIDDLE = (OUTER + INNER) / 2;
const SWEEP = 360 / RING.length;
/** In degrees: the space between two arrows, and how far a point reaches into the next. */
const GAP = 1.5;
const POINT = 7;

function at(radius: number, degrees: number): { x: string; y: string } {
  const angle = ((degrees - 90) * Math.PI) / 180;
  return {
    x: (CENTRE + radius * Math.cos(angle)).toFixed(1),
    y: (CENTRE + radius * Math.sin(angle)).toFixed(1),
  };
}

/** One phase as a curved arrow, the first centred at the top, and where its name goes. */
export function arrowOf(index: number): { path: string; label: { x: string; y: string } } {
  const from = (index - 0.5) * SWEEP - POINT / 2 + GAP;
  const to = from + SWEEP - 2 * GAP;
  const xy = (radius: number, degrees: number): string =>
    Object.values(at(radius, degrees)).join(' ');
  return {
    path:
      `M${xy(OUTER, from)}A${OUTER} ${OUTER} 0 0 1 ${xy(OUTER, to)}L${xy(MIDDLE, to + POINT)}` +
      `L${xy(INNER, to)}A${INNER} ${INNER} 0 0 0 ${xy(INNER, from)}L${xy(MIDDLE, from + POINT)}Z`,
    label: at(MIDDLE, index * SWEEP + 1),
  };
}
