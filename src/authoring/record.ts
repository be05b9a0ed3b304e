import { writeFileSync } from 'node:fs';
import { RELEASES } from '../../scripts/node.mjs';
import { PATIENCE } from '../check/limits.ts';
import type { Problem } from '../course/index.ts';
import { isRecorded, programHash } from '../course/recording.ts';
import type { RecordedOutput, Recording } from '../schemas/index.ts';
import { NODE_MAJORS, type NodeMajor } from '../trace/index.ts';
import { keyOf, overloadExplains, runForReal, type Printing } from './real-output.ts';
import type { Workshop } from './workshop.ts';

export const DEFAULT_RUNS = 5;
/** How many more rounds to try when every run of one was disturbed. */
const EXTRA_ROUNDS = 3;

/** The outputs that the recording machine's load is not to blame for. */
async function undisturbed(
  item: Printing,
  node: NodeMajor,
  outputs: RecordedOutput[],
  workshop: Workshop,
): Promise<RecordedOutput[]> {
  if ('page' in item && item.settings.nodeOnly) return outputs;
  const { orders } = await workshop.withBuiltin((builtin) =>
    builtin.orders({ ...item.program, node }, PATIENCE),
  );
  if (orders.some(({ stop }) => stop)) return outputs;
  const usual = new Set(orders.map((order) => keyOf(item, order)));
  const kept: RecordedOutput[] = [];
  for (const output of outputs) {
    const disturbed =
      !usual.has(keyOf(item, output)) &&
      (await overloadExplains(item, node, output, workshop)) !== false;
    if (!disturbed) kept.push(output);
  }
  return kept;
}

async function recordOn(
  item: Printing,
  node: NodeMajor,
  runs: number,
  workshop: Workshop,
): Promise<RecordedOutput[]> {
  const seen = new Map<string, RecordedOutput>();
  for (let round = 0; ; round++) {
    const batch = Array.from({ length: runs }, () => runForReal(item, node, workshop));
    for (const output of await Promise.all(batch)) {
      const key = keyOf(item, output);
      const tally = seen.get(key) ?? { ...output, runs: 0 };
      tally.runs++;
      seen.set(key, tally);
    }
    const outputs = [...seen.values()].sort((a, b) => b.runs - a.runs);
    const kept = await undisturbed(item, node, outputs, workshop);
    if (kept.length > 0) return kept;
    // What Node prints every time is no accident. It is recorded, and `verify` objects to it.
    if (round === EXTRA_ROUNDS) return outputs;
  }
}

export function recordingProblems(item: Printing): Problem[] {
  if (isRecorded(item)) return [];
  const message = item.recording ? 'It has changed since it was recorded.' : 'It has no recording.';
  return [{ path: item.path, message, remedy: `Run “tickwise record ${item.id}”.` }];
}

/** Runs a program on every Node major, and writes what it printed beside it. */
export async function record(
  item: Printing,
  workshop: Workshop,
  runs = DEFAULT_RUNS,
): Promise<Recording> {
  const recording: Recording = { version: 1, source: programHash(item.program), node: {} };
  for (const node of NODE_MAJORS) {
    const outputs = await recordOn(item, node, runs, workshop);
    recording.node[node] = { release: RELEASES[node], outputs };
  }
  writeFileSync(item.recordingPath, `${JSON.stringify(recording, null, 2)}\n`);
  return recording;
}
