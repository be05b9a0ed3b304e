import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useModule } from '../site/use-module.ts';
import type { TimelineProps } from './timeline.tsx';
import { Awaiting } from '../site/use-async.tsx';

/** The timeline, downloaded when first shown. Unless `quiet`, it takes the focus whenever it is sent somewhere. */
export function LazyTimeline({
  quiet,
  ...props
}: TimelineProps & { quiet?: boolean }): JSX.Element {
  const [module, error] = useModule(() => import('./timeline.tsx'));
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (quiet) return;
    root.current?.focus({ preventScroll: true });
    // It has no height to scroll to until the run has been recorded.
    const observer = new ResizeObserver(() => {
      if (!root.current?.querySelector('.timeline')) return;
      observer.disconnect();
      // On a phone it is taller than the screen, and its end would hide the source.
      const fits = root.current.offsetHeight < innerHeight * 0.85;
      root.current.scrollIntoView({ block: fits ? 'nearest' : 'start' });
    });
    if (root.current) observer.observe(root.current);
    return () => {
      observer.disconnect();
    };
  }, [props.start, props.schedule]);
  return (
    <div ref={root} tabIndex={-1}>
      {module ? (
        <module.Timeline {...props} />
      ) : (
        <Awaiting error={error} doing="Opening the timeline" />
      )}
    </div>
  );
}
