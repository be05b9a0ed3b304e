// Records an area's cases on real Node. Usage: node scripts/record-conformance.ts AREA [PREFIX]
// With no prefix, only cases that have no recording yet.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localNode } from '../src/runtimes/node/local-node.ts';
import { NODE_MAJORS, stdoutOf, type Program } from '../src/trace/index.ts';
import {
  caseNames,
  folderOf,
  keyOf,
  programOf,
  recordedIn,
  type Outcome,
} from '../tests/support/corpus.ts';

const [area, prefix] = process.argv.slice(2);
if (!area) throw new Error('Name a folder of tests/conformance.');
const node = localNode({ measureBlocks: false });

async function outcomesOf(program: Program, runs: number): Promise<Outcome[]> {
  const seen = new Map<string, Outcome>();
  for (let run = 0; run < runs; run++) {
    const trace = await node.run(program);
    if (trace.stop) throw new Error(`${program.entry}: ${trace.stop.message}`);
    const outcome = { stdout: stdoutOf(trace), exitCode: trace.exitCode, runs: 0 };
    const known = seen.get(keyOf(outcome)) ?? outcome;
    known.runs++;
    seen.set(keyOf(outcome), known);
  }
  return [...seen.values()].sort((a, b) => b.runs - a.runs);
}

const recorded = recordedIn(area);
const names = caseNames(area);
for (const name of names) {
  if (prefix === undefined ? name in recorded : !name.startsWith(prefix)) continue;
  const byMajor: (typeof recorded)[string] = (recorded[name] = {});
  for (const major of NODE_MAJORS) {
    byMajor[major] = await outcomesOf(
      programOf(area, name, major),
      name.includes('-racy-') ? 15 : 3,
    );
  }
}
const rows = names
  .filter((name) => name in recorded)
  .map((name) => `${JSON.stringify(name)}: ${JSON.stringify(recorded[name])}`);
writeFileSync(join(folderOf(area), 'recorded.json'), `{\n${rows.join(',\n')}\n}\n`);
