// The command line, from its start to its exit, beside real Node on the same program.
import { join } from 'node:path';
import { ROOT } from '../scripts/package.mjs';
import { commandMs, nodeMs, report } from './support/measure.ts';
import { longProgram, racingProgram, script } from './support/programs.ts';

const BIN = join(ROOT, 'bin', 'tickwise.mjs');
const short = script(`setImmediate(console.log, 'done');`);

for (const [work, command, program, atMost] of [
  ['tickwise run, one line', 'run', short, 3],
  ['tickwise run, 500 lines', 'run', longProgram(), undefined],
  ['tickwise orders, four racing callbacks', 'orders', racingProgram(1), undefined],
  ['tickwise orders, ten racing callbacks', 'orders', racingProgram(1, 10), undefined],
] as const) {
  const value = await commandMs(program, [BIN, command, program.entry], atMost ? 21 : 3);
  report({ work, value, unit: 'ms', beside: await nodeMs(program, 21), atMost });
}
