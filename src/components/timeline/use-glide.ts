import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const GLIDE_MS = 220;

/** Slides each `data-task` element from where the same callback stood at the last step. */
export function useGlide(root: RefObject<HTMLElement>, step: number): void {
  const places = useRef(new Map<string, { x: number; y: number }>());
  useLayoutEffect(() => {
    if (!root.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const chips = [...root.current.querySelectorAll<HTMLElement>('[data-task]')];
    const before = places.current;
    places.current = new Map(
      chips.map((chip) => [chip.dataset.task ?? '', { x: chip.offsetLeft, y: chip.offsetTop }]),
    );
    for (const chip of chips) {
      const from = before.get(chip.dataset.task ?? '');
      const to = places.current.get(chip.dataset.task ?? '');
      if (!from || !to || (from.x === to.x && from.y === to.y)) continue;
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'];
      chip.animate({ translate }, { duration: GLIDE_MS, easing: 'ease-out' });
    }
  }, [root, step]);
}
