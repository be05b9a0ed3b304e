import { serializeProgress } from '../../progress/file.ts';
import type { Progress } from '../../progress/index.ts';
import { isCourseWork } from '../../schemas/index.ts';
import { progressStore } from './progress-store.ts';

export function download(fileName: string, content: string | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function downloadFileOf(progress: Progress): void {
  // An instructor collects many of these in one folder.
  const name = progress.learner?.name?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const fileName = `${['tickwise-progress', ...name].join('-')}.json`;
  download(fileName, serializeProgress(progress), 'application/json');
}

/** Everything, for when it is about to be lost. */
export function downloadProgress(): void {
  downloadFileOf(progressStore().progress);
}

/** The file to hand in, or to take to another device. */
export function exportProgress(): void {
  const { progress } = progressStore();
  downloadFileOf({ ...progress, drafts: progress.drafts.filter(isCourseWork) });
}
