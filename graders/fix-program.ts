import type { Fix } from '../src/schemas/index.ts';
import type { Program } from '../src/trace/index.ts';
import { checksum } from './harness/checksum.cjs';

export interface FixRun {
  /** A secret that the answer cannot see, with which the harness signs its report. */
  seal?: string;
  /** `steady` leaves out time that the operating system gave to other processes. Real Node only. */
  clock?: 'plain' | 'steady';
}

/** An answer with its harness, ready for any runtime. */
export function fixProgram(fix: Fix, code: string, run: FixRun = {}): Program {
  const text = code.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const settings = {
    file: fix.file,
    measure: fix.measure.kind,
    watchPool: fix.measure.kind === 'pool-wait' || fix.lab !== undefined,
    // The same code always meets the same inputs, and code edited to suit them meets new ones.
    seed: checksum(text),
    seal: run.seal ?? '',
    clock: run.clock ?? 'plain',
  };
  return {
    ...fix.program,
    files: { ...fix.program.files, [fix.file]: text },
    env: { ...fix.program.env, TICKWISE_HARNESS: JSON.stringify(settings) },
  };
}
