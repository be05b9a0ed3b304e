import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { nodeBinary } from '../../scripts/node.mjs';
import { NODE_MAJORS, type Program } from '../../src/trace/index.ts';
import { testEngine } from '../support/engine.ts';
import { printedByNode, standingOf, type Standing } from './compare.ts';
import type { Job } from './provoke.ts';
import { sampleActions, sourceOf, statementsOf } from './random-program.ts';

export interface Finding {
  program: Program;
  stdout: string[];
}

export type Tally = Record<Standing, Finding[]>;

const emptyTally = (): Tally => ({ listed: [], 'after a long stall': [], missed: [] });

/** Runs random programs on real Node, by turns on each major and as each kind of module. */
export async function checkPrinted(count: number, seed: number): Promise<Tally> {
  const tally = emptyTally();
  for (const [index, actions] of (await sampleActions(6, count, seed)).entries()) {
    const format = index % 2 === 0 ? 'cjs' : 'mjs';
    const entry = `main.${format}`;
    const program = {
      files: { [entry]: sourceOf(actions, format) },
      entry,
      node: NODE_MAJORS[index % 3],
    };
    const stdout = await printedByNode(program);
    tally[standingOf(program, stdout)].push({ program, stdout });
  }
  return tally;
}

/** Tries to provoke every listed order on Node 24, and checks whatever else the stalls bring out. */
export async function checkListed(
  count: number,
  seed: number,
  trials: number,
): Promise<{ provoked: number; unprovoked: Finding[]; tally: Tally }> {
  const cases = (await sampleActions(3, count, seed)).map((actions) => {
    const program = { files: { 'main.cjs': sourceOf(actions, 'cjs', true) }, entry: 'main.cjs' };
    const targets = testEngine()
      .orders(program)
      .orders.map(({ stdout }) => stdout);
    return { program, job: { statements: statementsOf(actions), targets, trials } satisfies Job };
  });
  const input = JSON.stringify(cases.map(({ job }) => job));
  const printed = execFileSync(nodeBinary(24), [join(import.meta.dirname, 'provoke.ts')], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const results = JSON.parse(printed) as string[][][];

  const summary = { provoked: 0, unprovoked: [] as Finding[], tally: emptyTally() };
  cases.forEach(({ program, job }, index) => {
    const seen = results[index] ?? [];
    const keys = new Set(seen.map((lines) => lines.join('\n')));
    for (const stdout of job.targets) {
      if (keys.has(stdout.join('\n'))) summary.provoked++;
      else summary.unprovoked.push({ program, stdout });
    }
    for (const stdout of seen) summary.tally[standingOf(program, stdout)].push({ program, stdout });
  });
  return summary;
}
