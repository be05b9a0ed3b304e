import { localNode } from '../../src/runtimes/node/local-node.ts';
import { stdoutOf, type Program } from '../../src/trace/index.ts';
import { testEngine } from '../support/engine.ts';

/** A stall that only a starved machine has. An order that needs it is outside the model's claim. */
const LONG_STALL_MS = 1000;

export type Standing = 'listed' | 'after a long stall' | 'missed';

export function standingOf(program: Program, stdout: string[]): Standing {
  if (testEngine().follow(program, stdout).order) return 'listed';
  return testEngine().follow(program, stdout, { maxJitterMs: LONG_STALL_MS }).order
    ? 'after a long stall'
    : 'missed';
}

export async function printedByNode(program: Program): Promise<string[]> {
  return stdoutOf(await localNode({ measureBlocks: false }).run(program));
}
