// The engine through its sandbox, beside real Node. Node's start is taken off where work is compared.
import { spawnSync } from 'node:child_process';
import { builtinRuntime } from '../src/runtimes/node/index.ts';
import type { Program } from '../src/trace/index.ts';
import { median, medianMs, nodeMs, report, timeMs } from './support/measure.ts';
import { FIBONACCI, JOBS, racingProgram, script } from './support/programs.ts';

const builtin = builtinRuntime();
const startMs = await nodeMs(script(`console.log('')`), 21);

function runMs(program: Program, rounds: number): Promise<number> {
  return medianMs(async () => {
    const { stop } = await builtin.run(program);
    if (stop) throw new Error(stop.message);
  }, rounds);
}

/** The peak memory of a new process in which the engine runs the program. */
function peakMegabytes(program: Program): number {
  const source = `
    import { testEngine } from './tests/support/engine.ts';
    testEngine().run(${JSON.stringify(program)});
    process.stdout.write(String(process.resourceUsage().maxRSS));`;
  return Number(spawnSync(process.execPath, ['--input-type=module', '-e', source]).stdout) / 1024;
}

await builtin.orders(racingProgram(200));
const times: number[] = [];
let incomplete = 0;
for (let index = 0; index < 200; index++) {
  const search = async () => {
    if (!(await builtin.orders(racingProgram(index))).complete) incomplete++;
  };
  times.push(await timeMs(search));
}
const races = 'All orders of four racing timers or reads';
const beside = startMs;
report({ work: `${races}: median`, value: median(times), unit: 'ms', beside, atMost: 1 });
report({
  work: `${races}: worst of 200`,
  value: Math.max(...times),
  unit: 'ms',
  beside,
  atMost: 20,
});
report({ work: `${races}: cut short`, value: incomplete, unit: 'of 200', atMost: 0 });

async function compare(work: string, program: Program, atMost: number): Promise<number> {
  const value = await runMs(program, 5);
  report({ work, value, unit: 'ms', beside: (await nodeMs(program)) - startMs, atMost });
  return value;
}

await compare('fibonacci(38)', FIBONACCI, 2);

for (const [name, program] of Object.entries(JOBS)) {
  const million = await compare(`A million ${name}`, program(1e6), 3);
  // Linear, with half as much again for noise.
  const atMost = 15;
  const work = `Ten million ${name}, beside one million`;
  report({ work, value: await runMs(program(1e7), 1), unit: 'ms', beside: million, atMost });
  const [small, large] = [peakMegabytes(program(1e6)), peakMegabytes(program(1e7))];
  report({ work, value: large, unit: 'MB', beside: small, atMost: 10 });
}
