import { localNode } from '../../src/runtimes/node/index.ts';
import { DEFAULT_NODE, stdoutOf, type Program } from '../../src/trace/index.ts';
import { sampleActions, sourceOf } from '../../tests/differential/random-program.ts';
import { caseNames, CORE, programOf, recordedIn } from '../../tests/support/corpus.ts';
import { everydayPrograms, FIBONACCI, JOBS, longProgram, script } from '../support/programs.ts';

export interface Sample {
  program: Program;
  /** What real Node printed. A program that races has several. */
  outputs: string[][];
}

const node = localNode({ measureBlocks: false });

async function record(programs: Program[]): Promise<Sample[]> {
  const samples = [];
  for (const program of programs) {
    samples.push({ program, outputs: [stdoutOf(await node.run(program))] });
  }
  return samples;
}

const PRINTING = script(`for (let i = 0; i < 5000; i++) console.log('line', i);`);

const RECORDS = script(`
  const rows = Array.from({ length: 50_000 }, (_, id) => ({ id, name: 'n' + ((id * 7919) % 10_007) }));
  const copy = JSON.parse(JSON.stringify(rows)).sort((a, b) => (a.name < b.name ? -1 : 1));
  console.log(Map.groupBy(copy, ({ name }) => name).size);`);

const STREAMING = script(`
  const { Readable, Transform } = require('node:stream');
  let length = 0;
  Readable.from(Array.from({ length: 200 }, (_, i) => 'row ' + i))
    .pipe(new Transform({ transform: (chunk, _, done) => done(null, String(chunk).toUpperCase()) }))
    .on('data', (chunk) => (length += chunk.length))
    .on('end', () => console.log(length));`);

const WAITING = script(`for (const ms of [0, 50, 100]) setTimeout(() => console.log(ms), ms);`);

/** Only the last has waits of its own, which the built-in runtime's clock skips. */
export async function timedWorkloads(): Promise<Record<string, Sample[]>> {
  return {
    'Short ordering programs': await record(everydayPrograms()),
    '500 lines of callbacks': await record([longProgram()]),
    '5,000 lines of output': await record([PRINTING]),
    '200 chunks through a stream': await record([STREAMING]),
    '50,000 records sorted and grouped': await record([RECORDS]),
    'A million awaits': await record([JOBS.awaits(1e6)]),
    'fibonacci(38)': await record([FIBONACCI]),
    'Timers over 100 ms': await record([WAITING]),
  };
}

/** The built-in runtime was developed against the corpus, but not against these random programs. */
export async function agreementSets(): Promise<Record<string, Sample[]>> {
  const recorded = recordedIn(CORE);
  const random = await sampleActions(0, 40, 2027);
  return {
    'recorded programs': caseNames(CORE).map((name) => ({
      program: programOf(CORE, name, DEFAULT_NODE),
      outputs: recorded[name]?.[DEFAULT_NODE]?.map(({ stdout }) => stdout) ?? [],
    })),
    'random programs with no race': await record(
      random.map((actions) => script(sourceOf(actions, 'cjs'))),
    ),
  };
}
