import type { JSX } from 'preact';
import type { Task } from '../../explain/tasks.ts';
import { isPlumbing, milliseconds, type Names } from '../../explain/wording.ts';

const MOST_CHIPS = 6;
const PLUMBING_LABELS: Record<string, string> = { adopt: 'subscribe', forward: 'pass on' };

function labelOf(task: Task): string {
  if (task.queue === 'script') return 'script';
  if (task.api === 'await') return task.name ? `${task.name}: await` : 'await';
  if (task.pool) return task.api;
  return PLUMBING_LABELS[task.api] ?? (task.name || task.api.replace('process.', ''));
}

function detailOf(task: Task, names: Names): string {
  if (isPlumbing(task)) return 'none of your code';
  const step = task.pool && !task.api.endsWith(task.name) && task.name;
  const due = task.queue === 'timer' && `due ${milliseconds(task.dueAt ?? 0)}`;
  return [step, task.site && names.line(task.site), due].filter(Boolean).join(', ');
}

export function TaskChip({ task, names }: { task: Task; names: Names }): JSX.Element {
  return (
    <li
      class={isPlumbing(task) ? 'task-chip unseen' : 'task-chip'}
      data-queue={task.queue}
      data-task={task.id}
    >
      <code translate={false}>{labelOf(task)}</code> <small>{detailOf(task, names)}</small>
    </li>
  );
}

/** The callbacks in one queue, front first. */
export function TaskChips({ tasks, names }: { tasks: Task[]; names: Names }): JSX.Element {
  if (tasks.length === 0) return <span class="task-chips-empty">empty</span>;
  return (
    <ol class="task-chips">
      {tasks.slice(0, MOST_CHIPS).map((task) => (
        <TaskChip key={task.id} task={task} names={names} />
      ))}
      {tasks.length > MOST_CHIPS && (
        <li class="task-chips-more">and {(tasks.length - MOST_CHIPS).toLocaleString('en')} more</li>
      )}
    </ol>
  );
}
