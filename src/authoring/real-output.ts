import { outputKey } from '../../graders/index.ts';
import { PATIENCE } from '../check/limits.ts';
import type { Example, PredictSource } from '../course/index.ts';
import { fail } from '../course/problem.ts';
import type { RecordedOutput } from '../schemas/index.ts';
import { stdoutOf, type NodeMajor, type Order, type Trace } from '../trace/index.ts';
import type { Workshop } from './workshop.ts';

/** Far more delay than an answer allows for, and about what an overloaded machine imposes. */
const OVERLOAD_MS = 1_000;

export type Printing = Example | PredictSource;
export type Output = Pick<Order, 'stdout' | 'exitCode'>;

/** Outputs of `item` that count as the same have the same key. */
export function keyOf(item: Printing, { stdout, exitCode }: Output): string {
  const text = outputKey(stdout);
  const masked = 'page' in item && item.settings.numbersVary;
  return `${exitCode}\n${masked ? text.replace(/-?\d[\d.,]*/g, '#').replace(/ +/g, ' ') : text}`;
}

export function showOutput({ stdout, exitCode }: Output): string {
  const lines = JSON.stringify(stdout.slice(0, 30)).replaceAll('","', '", "');
  return exitCode === 0 ? lines : `${lines} with exit code ${exitCode}`;
}

/** Leaves out Node's own frames, which teach nothing, and the process id, which never repeats. */
function tidyStderr({ lines }: Trace): string[] {
  return lines
    .filter(({ stream, text }) => stream === 'stderr' && !/^\s+at .*\bnode:.*[^{]$/.test(text))
    .map(({ text }) => text.replace(/^\(node:\d+\)/, '(node)'));
}

export async function runForReal(
  item: Printing,
  node: NodeMajor,
  workshop: Workshop,
): Promise<Omit<RecordedOutput, 'runs'>> {
  const trace = await workshop.node.run({ ...item.program, node }, { timeoutMs: 30_000 });
  if (trace.stop) {
    fail(item.path, `On Node ${node}: ${trace.stop.message}`, 'Make the program run to its end.');
  }
  const stderr = tidyStderr(trace);
  // It ran for its author, so this crash is not what they meant to teach.
  const missing = /Cannot find (?:module|package) '([^'./][^']*)'/.exec(stderr.join('\n'))?.[1];
  if (missing && trace.exitCode !== 0) {
    fail(
      item.path,
      `It crashes on loading “${missing}”, because packages from node_modules do not come along.`,
      'Write a stand-in beside it, and load that by a relative path.',
    );
  }
  return { stdout: stdoutOf(trace), stderr, exitCode: trace.exitCode };
}

/** Whether Node's rules allow `output` on an overloaded machine; null when the search cannot tell. */
export async function overloadExplains(
  item: Printing,
  node: NodeMajor,
  output: Output,
  workshop: Workshop,
): Promise<boolean | null> {
  // Numbers that vary would never match line for line.
  if ('page' in item && item.settings.numbersVary) return null;
  const options = { ...PATIENCE, maxJitterMs: OVERLOAD_MS };
  const { order, complete } = await workshop.withBuiltin((builtin) =>
    builtin.follow({ ...item.program, node }, output.stdout, options),
  );
  if (order) return order.exitCode === output.exitCode;
  return complete ? false : null;
}
