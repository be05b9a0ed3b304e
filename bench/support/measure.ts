import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nodeBinary } from '../../scripts/node.mjs';
import { writeFiles } from '../../src/runtimes/node/write-files.ts';
import { DEFAULT_NODE, type Program } from '../../src/trace/index.ts';

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export async function timeMs(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** The median wall time of `rounds` calls, after one that is not counted. */
export async function medianMs(work: () => unknown, rounds = 9): Promise<number> {
  await work();
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await timeMs(work));
  return median(times);
}

/** The median time of a Node process that is given `args` in a folder holding the program. */
export async function commandMs(
  program: Program,
  args: string[],
  rounds?: number,
): Promise<number> {
  const cwd = mkdtempSync(join(tmpdir(), 'tickwise-bench-'));
  const node = nodeBinary(program.node ?? DEFAULT_NODE);
  try {
    writeFiles(cwd, program.files);
    return await medianMs(() => {
      const { status, stderr } = spawnSync(node, args, { cwd, encoding: 'utf8' });
      if (status !== 0) throw new Error(`node ${args.join(' ')} failed.\n${stderr}`);
    }, rounds);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The median time that real Node takes to start, run the program and exit. */
export function nodeMs(program: Program, rounds?: number): Promise<number> {
  return commandMs(program, [program.entry], rounds);
}

export interface Row {
  work: string;
  value: number;
  unit: string;
  /** What `value` is compared with, in the same unit: real Node's figure, unless `work` says. */
  beside?: number;
  /** The target: for the ratio when there is a `beside`, otherwise for the value. */
  atMost?: number;
}

const short = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');

/** Prints one row of the table. A missed target makes the exit code 1. */
export function report({ work, value, unit, beside, atMost }: Row): void {
  const figure = beside === undefined ? value : value / beside;
  const met = atMost === undefined || figure <= atMost;
  const scale = beside === undefined ? ` ${unit}` : '×';
  const cells = [
    work.padEnd(58),
    `${short(value)} ${unit}`.padStart(10),
    (beside === undefined ? '' : `${short(figure)}× of ${short(beside)} ${unit}`).padStart(20),
    atMost === undefined ? '' : `${met ? 'within' : 'MISSES'} ${short(atMost)}${scale}`,
  ];
  console.log(cells.join('  ').trimEnd());
  if (!met) process.exitCode = 1;
}
