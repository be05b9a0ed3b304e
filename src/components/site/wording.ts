export { counted } from '../../explain/counted.ts';

/** Rounds to the nearest, as grades are, but only a whole is 100%. */
export function percent(share: number): string {
  return share > 0.99 ? examPercent(share) : `${Math.round(share * 100 + 1e-9)}%`;
}

/** Rounds down, so that a score below the pass mark never reads as the pass mark. */
export function examPercent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}

export function formatDate(at: number): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function formatDates(from: number, to: number): string {
  return new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' }).formatRange(from, to);
}

export function formatTime(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
