// The order in which a graph of modules runs, top-level await included: the specification's
// "Cyclic Module Records".
import { caught, react } from '../language/index.ts';
import type { ModuleRecord } from './module-record.ts';

let waits = 0;

function fail(record: ModuleRecord, error: unknown): void {
  if (record.status === 'failed') return;
  record.status = 'failed';
  record.error = error;
  for (const settler of record.settlers.splice(0)) settler.reject(error);
  for (const parent of record.waitingOnIt) fail(parent, error);
}

function finish(record: ModuleRecord): void {
  record.status = 'done';
  for (const settler of record.settlers.splice(0)) settler.resolve();
}

function gatherReady(record: ModuleRecord, ready: ModuleRecord[]): ModuleRecord[] {
  for (const parent of record.waitingOnIt) {
    if (parent.status === 'failed' || --parent.unfinished > 0) continue;
    ready.push(parent);
    if (!parent.awaits) gatherReady(parent, ready);
  }
  return ready;
}

function resumeParents(record: ModuleRecord): void {
  finish(record);
  for (const parent of gatherReady(record, []).sort((a, b) => a.order - b.order)) {
    try {
      if (parent.status !== 'failed') execute(parent);
    } catch (error) {
      fail(parent, caught(error));
    }
  }
}

function execute(record: ModuleRecord): void {
  const result = record.execute();
  if (!record.awaits) {
    finish(record);
    return;
  }
  react(
    result as never,
    () => resumeParents(record),
    (error) => fail(record, error),
  );
}

/** Runs as much of the graph as needs no waiting. Throws what that part throws. */
export function evaluate(record: ModuleRecord): void {
  if (record.status === 'failed') throw record.error;
  if (record.status !== 'new') return;
  record.status = 'evaluating';
  try {
    for (const dependency of new Set(record.dependencies)) {
      evaluate(dependency);
      if (dependency.status !== 'waiting') continue;
      record.unfinished++;
      dependency.waitingOnIt.push(record);
    }
    if (record.unfinished > 0 || record.awaits) {
      record.status = 'waiting';
      record.order = ++waits;
    }
    if (record.unfinished === 0) execute(record);
  } catch (error) {
    fail(record, caught(error));
    throw record.error;
  }
}

/** Evaluates `record`, and tells `settler` when the whole graph is done. */
export function evaluateThen(
  record: ModuleRecord,
  settler: ModuleRecord['settlers'][number],
): void {
  try {
    evaluate(record);
  } catch (error) {
    settler.reject(caught(error));
    return;
  }
  if (record.status === 'done') settler.resolve();
  else record.settlers.push(settler);
}
