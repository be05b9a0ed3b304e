// Fixes are graded on the virtual clock, so it has to read about what real Node's does.
import { localNode } from '../src/runtimes/node/local-node.ts';
import { stdoutOf, type Trace } from '../src/trace/index.ts';
import { testEngine } from '../tests/support/engine.ts';
import { median, report } from './support/measure.ts';
import { script } from './support/programs.ts';

const WORK = {
  recursion: 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); fib(37);',
  'trial division':
    'for (let n = 2; n < 2e6; n++) for (let d = 2; d * d <= n; d++) if (n % d === 0) break;',
  'string building':
    "let s = ''; for (let i = 0; i < 1e6; i++) s += 'row ' + i + ','; s.split(',');",
  'object churn':
    'for (let r = 0; r < 100; r++) { const a = []; for (let i = 0; i < 2e4; i++) a.push({ i }); a.map((p) => ({ p })); }',
  sorting: 'Array.from({ length: 5e5 }, (_, i) => (i * 7919) % 500009).sort((a, b) => a - b);',
  'quadratic spread': 'let a = []; for (let i = 0; i < 2e4; i++) a = [...a, i];',
  'quadratic includes':
    "const a = []; for (let i = 0; i < 2e4; i++) if (!a.includes('u' + i)) a.push('u' + i);",
  JSON: "JSON.parse(JSON.stringify(Array.from({ length: 3e5 }, (_, id) => ({ id, name: 'user' + id }))));",
  backtracking: "/^(\\w+\\s?)*$/.test('a'.repeat(24) + '!');",
  BigInt: 'let f = 1n; for (let i = 1n; i < 30000n; i++) f *= i;',
};

const node = localNode({ measureBlocks: false });
const printed = (trace: Trace): number => Number(stdoutOf(trace)[0]);

for (const [name, code] of Object.entries(WORK)) {
  const program = script(
    `const start = performance.now(); { ${code} } console.log(performance.now() - start);`,
  );
  const real: number[] = [];
  while (real.length < 3) real.push(printed(await node.run(program)));
  const value = printed(testEngine().run(program));
  report({ work: `Virtual time of ${name}`, value, unit: 'ms', beside: median(real) });
}
