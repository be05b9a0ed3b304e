import {
  LIMITS,
  PROGRESS_VERSION,
  type Attempt,
  type Draft,
  type Learner,
} from '../schemas/index.ts';
import { draftId, type Progress } from './merge.ts';

/*
 * How progress lies in `localStorage`: one key for each attempt and draft. No write has to read
 * first, so two tabs cannot undo each other, and one damaged record costs only itself.
 */

export const PREFIX = 'tickwise:progress:';
export const DEVICE_KEY = 'tickwise:device';

export type Item = Attempt | Draft | Learner;

/** Every record of some progress, with its key. */
export function recordsOf(progress: Partial<Progress>): [string, Item][] {
  const { attempts = [], drafts = [], learner } = progress;
  return [
    ...attempts.map((attempt): [string, Item] => [`${PREFIX}attempt:${attempt.id}`, attempt]),
    ...drafts.map((draft): [string, Item] => [`${PREFIX}draft:${draftId(draft)}`, draft]),
    ...(learner ? [[`${PREFIX}learner`, learner] satisfies [string, Item]] : []),
  ];
}

export function encodeRecord(item: Item): string {
  return JSON.stringify({ version: PROGRESS_VERSION, ...item });
}

type Decoded = Partial<Progress> | 'unreadable' | 'newer';

/** Checks only what tells a damaged record from one of ours; files get the full schema. */
export function decodeRecord(key: string, text: string): Decoded {
  let record: Record<string, unknown>;
  try {
    record = { ...(JSON.parse(text) as object) };
  } catch {
    return 'unreadable';
  }
  const { version, ...item } = record;
  if (typeof version === 'number' && version > PROGRESS_VERSION) return 'newer';
  if (version !== PROGRESS_VERSION) return 'unreadable';
  if (key.startsWith(`${PREFIX}learner`)) return { learner: item };
  if (typeof item.at !== 'number' || typeof item.exercise !== 'string') return 'unreadable';
  if (key.startsWith(`${PREFIX}draft`)) {
    const { code = '', lines = [], hints } = item;
    const usable = typeof code === 'string' && Array.isArray(lines) && typeof hints === 'number';
    return usable ? { drafts: [item as Draft] } : 'unreadable';
  }
  const whole = item.id && item.answer && item.context && Array.isArray(item.concepts);
  return whole ? { attempts: [item as Attempt] } : 'unreadable';
}

/** What is over the limits is not stored, because no import or class would take it back. */
export function fitsLimits(item: Item): boolean {
  if (!('exercise' in item)) return true;
  const answer: Pick<Draft, 'code' | 'lines'> = 'answer' in item ? item.answer : item;
  const { code = '', lines = [] } = answer;
  return (
    code.length <= LIMITS.codeLength &&
    lines.length <= LIMITS.predictedLines &&
    lines.every((line) => line.length <= LIMITS.lineLength)
  );
}
