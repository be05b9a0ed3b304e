import { outputKey, tidyLines } from '../../graders/index.ts';
import { PATIENCE } from '../check/limits.ts';
import type { Example, PredictSource, Problem } from '../course/index.ts';
import { fail } from '../course/problem.ts';
import { isRecorded, recordedOutputs } from '../course/recording.ts';
import { MAX_JITTER_MS, NODE_MAJORS, type NodeMajor, type Order } from '../trace/index.ts';
import { keyOf, overloadExplains, runForReal, showOutput } from './real-output.ts';
import type { Output, Printing } from './real-output.ts';
import { recordingProblems } from './record.ts';
import type { Workshop } from './workshop.ts';

const RUNS = 3;
/** While every run is disturbed by the machine's load, keep trying up to this many. */
const MAX_RUNS = 20;
const QUIET_JITTER_MS = 3;
/** No verdict rests on an example, so it is checked in full only when every major is asked for. */
const BRIEF = { runs: 1, schedules: 4 };

const MODEL_REMEDY =
  'Keep gaps of 50 ms wherever order depends on time, and print nothing that differs between runs. If neither applies, the built-in runtime is wrong: report this program.';

async function possibleOrders(
  item: Printing,
  node: NodeMajor,
  workshop: Workshop,
  maxSchedules?: number,
): Promise<Order[]> {
  const { orders, complete } = await workshop.withBuiltin((builtin) =>
    builtin.orders({ ...item.program, node }, { ...PATIENCE, maxSchedules }),
  );
  const stop = orders.find((order) => order.stop)?.stop;
  if (stop) {
    const excuse = 'page' in item ? `, or put “nodeOnly: true” in ${item.name}.yaml` : '';
    const line = stop.site ? ` at line ${stop.site.line}` : '';
    fail(item.path, `The built-in runtime stopped${line}: ${stop.message}`, `Change it${excuse}.`);
  }
  if (!complete && 'kind' in item) {
    fail(
      item.path,
      'It has too many possible orders to list.',
      'Let fewer callbacks race, and let neither random numbers nor the clock’s figures change the output.',
    );
  }
  return orders;
}

/**
 * Holds the recording, and that many fresh `runs`, against the outputs that are `accepted`.
 * @param more gives the whole list, when an output is not in that one
 */
async function holdAgainstNode(
  item: Printing,
  node: NodeMajor,
  accepted: Output[],
  runs: number,
  workshop: Workshop,
  more?: () => Promise<Output[]>,
): Promise<void> {
  async function accepts(output: Output): Promise<boolean> {
    if (accepted.some((it) => keyOf(item, it) === keyOf(item, output))) return true;
    if (!more) return false;
    accepted = await more();
    more = undefined;
    return accepts(output);
  }
  const nodeOnly = 'page' in item && item.settings.nodeOnly;
  function reject(output: Output): never {
    const expected = accepted.slice(0, 3).map(showOutput).join(' or ');
    const message = `Node ${node} printed ${showOutput(output)}, but ${'kind' in item ? 'the grader would accept only' : 'the page would show'} ${expected}.`;
    const measured =
      'page' in item
        ? ` If it prints measurements, put “numbersVary: true” in ${item.name}.yaml.`
        : '';
    fail(
      item.path,
      message,
      (nodeOnly ? 'Make it print the same on every run.' : MODEL_REMEDY) + measured,
    );
  }

  for (const output of recordedOutputs(item, node)) if (!(await accepts(output))) reject(output);
  let agreed = false;
  for (let run = 1; runs > 0 && (run <= runs || !agreed); run++) {
    const output = await runForReal(item, node, workshop);
    if (await accepts(output)) agreed = true;
    else if (run === MAX_RUNS) reject(output);
    // One impossible order is a fault. One that the machine's load explains is tried again.
    else if (!nodeOnly && (await overloadExplains(item, node, output, workshop)) === false) {
      reject(output);
    }
  }
}

export async function* verifyExample(
  example: Example,
  majors: readonly NodeMajor[],
  workshop: Workshop,
): AsyncGenerator<Problem> {
  yield* recordingProblems(example);
  const brief = majors.length < NODE_MAJORS.length ? BRIEF : undefined;
  for (const node of NODE_MAJORS) {
    const runs = majors.includes(node) ? (brief?.runs ?? RUNS) : 0;
    if (!example.settings.nodeOnly) {
      const search = (most?: number) => possibleOrders(example, node, workshop, most);
      await holdAgainstNode(example, node, await search(brief?.schedules), runs, workshop, search);
    } else if (isRecorded(example)) {
      await holdAgainstNode(example, node, recordedOutputs(example, node), runs, workshop);
    }
  }
}

/** An answer key must not depend on the machine or the Node major, unless the exercise says so. */
function* variationProblems(exercise: PredictSource, byMajor: Order[][]): Generator<Problem> {
  const { path, settings } = exercise;
  const slow = byMajor.flat().find(({ jitterMs }) => jitterMs > QUIET_JITTER_MS);
  const odd = byMajor.flat().find((order) => {
    const key = keyOf(exercise, order);
    return byMajor.some((orders) => !orders.some((other) => keyOf(exercise, other) === key));
  });
  if (slow && !settings.varies.includes('jitter')) {
    yield {
      path,
      message: `A delay of ${Math.ceil(slow.jitterMs)} ms makes it print ${showOutput(slow)}, so its orders at ${QUIET_JITTER_MS} ms of jitter are not those at ${MAX_JITTER_MS} ms.`,
      remedy: 'Widen the gaps to 50 ms. If that is its subject, add “varies: [jitter]” and say so.',
    };
  }
  if (odd && !settings.varies.includes('node')) {
    const majors = NODE_MAJORS.filter((_, index) =>
      byMajor[index]?.some((order) => keyOf(exercise, order) === keyOf(exercise, odd)),
    );
    yield {
      path,
      message: `Only Node ${majors.join(' and ')} can print ${showOutput(odd)}.`,
      remedy:
        'Remove the difference. If it is the subject, add “varies: [node]” and name the major.',
    };
  }
  for (const [what, found] of [
    ['jitter', slow],
    ['node', odd],
  ] as const) {
    if (found || !settings.varies.includes(what)) continue;
    yield {
      path,
      message: `Its orders do not vary with ${what}.`,
      remedy: 'Remove it from `varies`.',
    };
  }
}

export async function* verifyPrediction(
  exercise: PredictSource,
  majors: readonly NodeMajor[],
  workshop: Workshop,
): AsyncGenerator<Problem> {
  const { path, settings } = exercise;
  yield* recordingProblems(exercise);
  const byMajor: Order[][] = [];
  for (const node of NODE_MAJORS) byMajor.push(await possibleOrders(exercise, node, workshop));
  yield* variationProblems(exercise, byMajor);

  const printed = tidyLines(byMajor.flat().flatMap(({ stdout }) => stdout));
  if (printed.length === 0) {
    yield { path, message: 'It prints nothing to predict.', remedy: 'Print with console.log.' };
  }
  for (const decoy of settings.decoys) {
    if (!printed.some((line) => outputKey([line]) === outputKey([decoy]))) continue;
    yield { path, message: `The decoy “${decoy}” does print.`, remedy: 'Remove it from `decoys`.' };
  }
  for (const [index, node] of NODE_MAJORS.entries()) {
    const runs = majors.includes(node) ? RUNS : 0;
    await holdAgainstNode(exercise, node, byMajor[index] ?? [], runs, workshop);
  }
}
