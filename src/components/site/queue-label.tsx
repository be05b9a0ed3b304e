import type { ComponentChildren, JSX } from 'preact';
import type { Queue } from '../../trace/events.ts';

/** A queue's name in its colour, the same in prose, diagrams, output lines and the timeline. */
export function QueueLabel(props: { of: Queue; children?: ComponentChildren }): JSX.Element {
  return (
    <span class="queue" data-queue={props.of}>
      {props.children ?? props.of}
    </span>
  );
}
