import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Recording } from '../schemas/index.ts';
import { recordingSchema } from '../schemas/recording.ts';
import type { Program } from '../trace/index.ts';
import { readText } from './files.ts';

/** Changes whenever the program's output could. */
export function programHash({ files, entry, env = {} }: Program): string {
  const parts = [entry, Object.entries(files).sort(), Object.entries(env).sort()];
  return hash('sha256', JSON.stringify(parts)).slice(0, 16);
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
