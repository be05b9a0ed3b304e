import type { JSX } from 'preact';

const PATHS = {
  check: 'M3 8.5l3.2 3.2L13 4.5',
  cross: 'M4 4l8 8M12 4l-8 8',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  left: 'M13 8H3M7 4L3 8l4 4',
  right: 'M3 8h10M9 4l4 4-4 4',
  plus: 'M8 3v10M3 8h10',
  play: 'M4.5 2.8v10.4L13 8z',
  pause: 'M5.5 3v10M10.5 3v10',
  search: 'M11.5 7a4.5 4.5 0 11-9 0 4.5 4.5 0 019 0zM10.3 10.3L14 14',
  menu: 'M2 4h12M2 8h12M2 12h12',
  theme: 'M13.8 9.6A6 6 0 116.4 2.2a5.3 5.3 0 007.4 7.4z',
  print: 'M4.5 6V2h7v4M4.5 11.5H2V6h12v5.5h-2.5M4.5 9.5h7V14h-7z',
} as const;

/** Decoration only: the words beside it, or its button's label, carry the meaning. */
export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
