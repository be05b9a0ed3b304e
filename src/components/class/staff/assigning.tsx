import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Plan } from '../../../gradebook/outline.ts';
import { AssignmentList, CountChoice } from '../../gradebook/plan-editor.tsx';
import { useAction } from '../use-action.tsx';
import type { ViewProps } from './view.ts';

const SAVED = 'Saved. Learners see it now.';

export function Assigning({ desk }: ViewProps): JSX.Element {
  const { count, assignments } = desk.overview;
  const [edits, setEdits] = useState<Partial<Plan>>({});
  const [status, setStatus] = useState('');
  const action = useAction();
  const plan = { count, assignments, ...edits };
  const edit = (change: Partial<Plan>): void => {
    setEdits({ ...edits, ...change });
    setStatus('Not saved yet.');
  };
  const save = action.submit(async () => {
    setStatus('');
    await desk.call('PATCH', '', edits);
    // An edit made meanwhile is still not saved.
    setStatus((meanwhile) => meanwhile || SAVED);
  });
  // Edits that were kept once saved would hide a colleague's later ones, and then undo them.
  useLayoutEffect(() => {
    if (status === SAVED) setEdits({});
  }, [desk.overview]);
  return (
    <form class="stack class-narrow" onSubmit={save}>
      <h2>Assignments</h2>
      <p class="muted">
        Only what is assigned is graded; with nothing assigned, the whole course is. Times are in
        your time zone. Late work is accepted, and marked.
      </p>
      <CountChoice count={plan.count} onChange={(chosen) => edit({ count: chosen })} />
      <AssignmentList
        // A date field that has been typed in shows no later default.
        key={JSON.stringify(assignments)}
        outline={desk.syllabus}
        assignments={plan.assignments}
        onChange={(chosen) => edit({ assignments: chosen })}
      />
      {action.problem}
      <div class="row dashboard-save">
        <button class="button primary">Save assignments</button>
        <span role="status">{status}</span>
      </div>
    </form>
  );
}
