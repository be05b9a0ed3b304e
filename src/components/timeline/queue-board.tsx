import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { stateAt, type LoopState } from '../../explain/loop-state.ts';
import type { RecordedRun } from '../../explain/recorded-run.ts';
import type { Step } from '../../explain/steps.ts';
import { PHASE_OF, type Names } from '../../explain/wording.ts';
import type { Queue } from '../../trace/index.ts';
import { QueueLabel } from '../site/queue-label.tsx';
import { TaskChip, TaskChips } from './task-chips.tsx';
import { useGlide } from './use-glide.ts';

const LOOP_QUEUES: Queue[] = ['timer', 'pending', 'poll', 'immediate', 'close'];
const MOST_FRAMES = 5;

/** Where every callback is at one step. */
export function QueueBoard({ run, step }: { run: RecordedRun; step: Step }): JSX.Element {
  const state = useMemo(() => stateAt(run, step), [run, step]);
  const usesPool = useMemo(() => [...run.tasks.values()].some((task) => task.pool), [run]);
  const root = useRef<HTMLDivElement>(null);
  useGlide(root, step.position);
  const { names } = run;
  const running = step.event.type === 'end' ? undefined : step.task;
  const { thread } = step.event;

  return (
    <div class="queue-board" ref={root}>
      <Group title={thread === 0 ? 'Main thread' : `Worker ${thread}`}>
        <Row label="running">
          {running ? (
            <TaskChips tasks={[running]} names={names} />
          ) : (
            <span class="task-chips-empty">nothing</span>
          )}
        </Row>
        <Row label="call stack">
          <Stack state={state} />
        </Row>
      </Group>
      <Group title="Emptied after every callback">
        {(['tick', 'microtask'] as const).map((queue) => (
          <Row key={queue} label={<QueueLabel of={queue} />} queue={queue}>
            <TaskChips tasks={state.queues[queue]} names={names} />
          </Row>
        ))}
      </Group>
      <Group title={loopTitle(step)}>
        {LOOP_QUEUES.map((queue) => (
          <Row
            key={queue}
            label={<QueueLabel of={queue} />}
            queue={queue}
            current={PHASE_OF[queue] === step.phase}
          >
            <TaskChips tasks={state.queues[queue]} names={names} />
          </Row>
        ))}
      </Group>
      {usesPool && <Pool state={state} names={names} />}
    </div>
  );
}

function loopTitle({ phase, iteration }: Step): string {
  if (phase === 'script') return 'Event loop: not started';
  if (phase === 'exit') return 'Event loop: stopped';
  return `Event loop: ${phase} phase${iteration > 0 ? `, turn ${iteration.toLocaleString('en')}` : ''}`;
}

function Group(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="queue-group">
      <p class="eyebrow">{props.title}</p>
      <dl>{props.children}</dl>
    </div>
  );
}

interface RowProps {
  label: ComponentChildren;
  queue?: Queue;
  current?: boolean;
  children: ComponentChildren;
}

function Row({ label, queue, current, children }: RowProps): JSX.Element {
  return (
    <div class="queue-row" data-queue={queue} aria-current={current ? 'step' : undefined}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Stack({ state }: { state: LoopState }): JSX.Element {
  const frames = state.stack.map(({ name }) => name || '(anonymous)').reverse();
  if (frames.length === 0) return <span class="task-chips-empty">none of your code</span>;
  const hidden = frames.length - MOST_FRAMES;
  return (
    <ol class="task-chips frames">
      {hidden > 0 && <li class="task-chips-more">{hidden.toLocaleString('en')} more</li>}
      {frames.slice(-MOST_FRAMES).map((name) => (
        <li>
          <code translate={false}>{name}</code>
        </li>
      ))}
    </ol>
  );
}

function Pool({ state, names }: { state: LoopState; names: Names }): JSX.Element {
  return (
    <Group title="Thread pool">
      <Row label="threads">
        <ol class="task-chips">
          {state.poolThreads.map((task, slot) =>
            task ? (
              <TaskChip key={task.id} task={task} names={names} />
            ) : (
              <li key={`idle ${slot}`} class="task-chip idle">
                <small>idle</small>
              </li>
            ),
          )}
        </ol>
      </Row>
      <Row label="waiting">
        <TaskChips tasks={state.poolWaiting} names={names} />
      </Row>
    </Group>
  );
}
