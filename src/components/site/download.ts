import { serializeProgress } from '../../progress/file.ts';
import { progressStore } from './progress-store.ts';

export function download(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadProgress(): void {
  const { progress } = progressStore();
  // An instructor collects many of these in one folder.
  const name = progress.learner?.name?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const fileName = `${['tickwise-progress', ...name].join('-')}.json`;
  download(fileName, serializeProgress(progress), 'application/json');
}
