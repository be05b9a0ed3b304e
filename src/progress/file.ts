import { en } from 'zod/locales';
import { PROGRESS_FORMAT as FORMAT, PROGRESS_VERSION } from '../schemas/index.ts';
import { progressFileSchema } from '../schemas/progress-file.ts';
import { mergeProgress, type Progress } from './merge.ts';
import { fitsLimits } from './records.ts';

export const MAX_PROGRESS_FILE_BYTES = 20_000_000;

/** Its message is a whole sentence that names the cause. */
export class ProgressFileError extends Error {}

export function serializeProgress(progress: Progress): string {
  const { learner, attempts } = progress;
  // One draft over the limit would have the whole file refused.
  const drafts = progress.drafts.filter(fitsLimits);
  const header = { format: FORMAT, version: PROGRESS_VERSION, exportedAt: Date.now() };
  return `${JSON.stringify({ ...header, learner, attempts, drafts })}\n`;
}

/** Refuses a file by its size alone, before it is read. */
export function checkProgressFileSize(bytes: number, fileName: string): void {
  if (bytes <= MAX_PROGRESS_FILE_BYTES) return;
  const limit = String(MAX_PROGRESS_FILE_BYTES / 1e6);
  throw new ProgressFileError(`${fileName} is larger than ${limit} MB, the limit for progress.`);
}

function parseJson(text: string, fileName: string): unknown {
  if (text === '') throw new ProgressFileError(`${fileName} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ProgressFileError(
      text.includes(FORMAT)
        ? `${fileName} is damaged or cut short (${(error as Error).message}). Export it again.`
        : `${fileName} is not a progress file: it is not JSON in UTF-8. Export one from the Progress page.`,
    );
  }
}

/** Reads an exported file, or throws a `ProgressFileError`. */
export function parseProgress(text: string, fileName = 'The file'): Progress {
  checkProgressFileSize(text.length, fileName);
  // `trim` also removes a byte-order mark.
  const data = parseJson(text.trim(), fileName);
  const { format, version } = (data ?? {}) as { format?: unknown; version?: unknown };
  if (format !== FORMAT) {
    throw new ProgressFileError(
      `${fileName} is JSON, but not a progress file: it lacks "format": "${FORMAT}". Export one from the Progress page.`,
    );
  }
  if (version !== PROGRESS_VERSION) {
    throw new ProgressFileError(
      typeof version === 'number' && version > PROGRESS_VERSION
        ? `${fileName} comes from a newer Tickwise (format ${String(version)}; this one reads ${String(PROGRESS_VERSION)}). Update Tickwise to read it.`
        : `${fileName} is damaged: its "version" should be the number ${String(PROGRESS_VERSION)}.`,
    );
  }
  const result = progressFileSchema.safeParse(data, { error: en().localeError });
  if (result.success) return mergeProgress(result.data);
  const [issue] = result.error.issues;
  throw new ProgressFileError(
    `${fileName} is damaged at ${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}.`,
  );
}
