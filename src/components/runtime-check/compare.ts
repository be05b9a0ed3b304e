import { PATIENCE } from '../../check/limits.ts';
import type { BuiltinRuntime, Runtime } from '../../runtimes/index.ts';
import { type NodeMajor, type Order, type Program, stdoutOf } from '../../trace/index.ts';

export type Printed = Pick<Order, 'stdout' | 'exitCode' | 'stop'>;

/** A program, with each output that real Node was recorded printing, commonest first. */
export interface Case {
  name: string;
  source: string;
  outputs: Record<NodeMajor, Printed[]>;
}

export interface Difference {
  why: string;
  real: Printed | undefined;
  ours: Printed | undefined;
}

const same = (a: Printed, b: Printed) =>
  a.exitCode === b.exitCode && a.stdout.join('\n') === b.stdout.join('\n');

function programOf({ name, source }: Case, node: NodeMajor): Program {
  return { files: { [name]: source }, entry: name, node };
}

/** The built-in runtime must list every recorded order, and put the usual one first. */
export async function compareBuiltin(
  builtin: BuiltinRuntime,
  testCase: Case,
  node: NodeMajor,
): Promise<Difference | undefined> {
  const { orders, complete } = await builtin.orders(programOf(testCase, node), PATIENCE);
  const outputs = testCase.outputs[node];
  const [ours] = orders;
  const [real] = outputs;
  const missing = outputs.find((output) => !orders.some((order) => same(order, output)));
  if (missing) return { why: 'Node printed an order that is not listed.', real: missing, ours };
  if (testCase.name.includes('-racy-')) return undefined;
  if (!complete) return { why: 'The search for orders did not finish.', real, ours };
  if (real && ours && same(real, ours)) return undefined;
  return { why: 'The likeliest order is not the one that Node usually prints.', real, ours };
}

/** A live run may lose a race that no recording lost, so the built-in runtime is asked too. */
export async function compareLive(
  live: Runtime,
  builtin: BuiltinRuntime,
  testCase: Case,
  node: NodeMajor,
): Promise<Difference | undefined> {
  const program = programOf(testCase, node);
  const trace = await live.run(program);
  const ours = { stdout: stdoutOf(trace), exitCode: trace.exitCode, stop: trace.stop };
  const outputs = testCase.outputs[node];
  if (!trace.stop) {
    if (outputs.some((output) => same(output, ours))) return undefined;
    const { order } = await builtin.follow(program, ours.stdout, PATIENCE);
    if (order?.exitCode === ours.exitCode) return undefined;
  }
  return { why: 'This is not an output that Node is known to give.', real: outputs[0], ours };
}
