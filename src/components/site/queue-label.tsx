import type { ComponentChildren, JSX } from 'preact';
import type { Queue } from '../../trace/events.ts';

/** Each queue's one label, in prose, diagrams, output lines and the timeline. */
export const QUEUE_LABELS: Record<Queue, string> = {
  script: 'script',
  tick: 'tick',
  microtask: 'microtask',
  timer: 'timer',
  pending: 'pending',
  poll: 'poll',
  immediate: 'immediate',
  close: 'close',
  exit: 'exit',
};

export function QueueLabel(props: { of: Queue; children?: ComponentChildren }): JSX.Element {
  return (
    <span class="queue" data-queue={props.of}>
      {props.children ?? QUEUE_LABELS[props.of]}
    </span>
  );
}
