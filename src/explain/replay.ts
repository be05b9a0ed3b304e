import type { Engine } from '../engine/api.ts';
import type { Program, Schedule } from '../trace/index.ts';
import { readRun, type RecordedRun } from './recorded-run.ts';

/** Runs one schedule again with its events, giving up calls and lines if they crowd out the rest. */
export function replay(engine: Engine, program: Program, schedule: Schedule): RecordedRun {
  const full = engine.run(program, { schedule, record: 'all' });
  const trace = full.eventsCut ? engine.run(program, { schedule, record: 'tasks' }) : full;
  return readRun(program, trace);
}
