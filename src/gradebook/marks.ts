export const FULL_MARKS = 100;

/** Whole numbers out of 100 read alike in every locale; other scales need two decimals. */
export function marks(share: number, points = FULL_MARKS): number {
  const precision = points === FULL_MARKS ? 1 : 100;
  return Math.round(Number((share * points * precision).toPrecision(12))) / precision;
}
