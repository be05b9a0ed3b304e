// From Check to verdict, warm, and the same through the command line.
import { join } from 'node:path';
import { ROOT } from '../scripts/package.mjs';
import { checkFix, checkPrediction, measureFixForReal } from '../src/check/index.ts';
import { findExercise } from '../src/course/index.ts';
import { builtinRuntime, localNode } from '../src/runtimes/node/index.ts';
import { commandMs, medianMs, report } from './support/measure.ts';
import { racingProgram } from './support/programs.ts';

const builtin = builtinRuntime();

const program = racingProgram(1);
const orders = await builtin.orders(program);
const lines = orders.orders[0]?.stdout.toReversed() ?? [];
report({
  work: 'Check a wrong prediction, with its diagnosis',
  value: await medianMs(() =>
    checkPrediction({ program, orders }, { kind: 'predict', lines }, { builtin }),
  ),
  unit: 'ms',
  atMost: 50,
});

const fix = findExercise([ROOT], 'count-primes');
if (fix.kind !== 'fix') throw new Error('count-primes is a fix.');
const node = localNode({ measureBlocks: false });
for (const { name, code } of fix.solutions.filter(({ name }) => /^(chunks|worker)$/.test(name))) {
  const answer = { kind: 'fix', code } as const;
  const value = await medianMs(() => checkFix(fix, answer, { builtin }), 3);
  const beside = await medianMs(() => measureFixForReal(fix, answer, node), 3);
  report({ work: `Check count-primes, ${name}`, value, unit: 'ms', atMost: 2_000 });
  report({ work: '  beside the same harness on real Node', value, unit: 'ms', beside });
}
builtin.close();

const answer = { files: { 'answer.cjs': fix.solutions[0]?.code ?? '' }, entry: 'answer.cjs' };
const grade = [join(ROOT, 'bin', 'tickwise.mjs'), 'grade', 'count-primes', answer.entry];
const value = await commandMs(answer, grade, 3);
report({ work: 'tickwise grade count-primes', value, unit: 'ms', atMost: 2_000 });
