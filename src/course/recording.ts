import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { RecordedOutput, Recording } from '../schemas/index.ts';
import { recordingSchema } from '../schemas/recording.ts';
import { NODE_MAJORS, type NodeMajor, type Program } from '../trace/index.ts';
import type { Recordable } from './course.ts';
import { readText } from './files.ts';

/** Changes whenever the program's output could. */
export function programHash({ files, entry, env = {} }: Program): string {
  const parts = [entry, Object.entries(files).sort(), Object.entries(env).sort()];
  return hash('sha256', JSON.stringify(parts)).slice(0, 16);
}

export function isRecorded({ recording, program }: Recordable): boolean {
  return (
    recording?.source === programHash(program) &&
    NODE_MAJORS.every((major) => major in recording.node)
  );
}

/** What one Node major printed for the program as it stands. */
export function recordedOutputs(item: Recordable, node: NodeMajor): RecordedOutput[] {
  return (isRecorded(item) ? item.recording?.node[String(node)]?.outputs : undefined) ?? [];
}

/** Null when it is missing or damaged: either way the remedy is to record again. */
export function readRecording(path: string): Recording | null {
  if (!existsSync(path)) return null;
  try {
    return recordingSchema.parse(JSON.parse(readText(path)));
  } catch {
    return null;
  }
}
