import { LIMITS, type Answer } from '../schemas/index.ts';

/** Leaves a slow phone time for work that takes a desktop half a second. */
export const FIX_PATIENCE = { wallMs: 12_000, timeoutMs: 15_000 };
/** For checks that must not depend on a machine's speed. The step limit still ends a runaway. */
export const PATIENCE = { wallMs: 50_000, timeoutMs: 60_000 };

/** An answer past these limits could be graded, but not stored or synced. */
export function refuseOversized(answer: Answer): void {
  const { lines = [] } = answer;
  const code = answer.kind === 'fix' ? answer.code : '';
  const longest = lines.reduce((length, line) => Math.max(length, line.length), 0);
  const sizes: [number, number, string, string][] = [
    [code.length, LIMITS.codeLength, 'The code', 'characters'],
    [lines.length, LIMITS.predictedLines, 'The prediction', 'lines'],
    [longest, LIMITS.lineLength, 'A predicted line', 'characters'],
  ];
  for (const [size, limit, subject, unit] of sizes) {
    if (size > limit) throw new Error(`${subject} has ${size} ${unit}, and the limit is ${limit}.`);
  }
}
