import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { worksOf } from '../../../classroom/people.ts';
import { makeGradebook, rosterOf } from '../../../gradebook/gradebook.ts';
import { CountChoice } from '../../gradebook/plan-editor.tsx';
import { Awaiting } from '../../site/use-async.tsx';
import { useModule } from '../../site/use-module.ts';
import { counted } from '../../site/wording.ts';
import { useAction } from '../use-action.tsx';
import type { ViewProps } from './view.ts';

export function Grades({ desk, roll }: ViewProps): JSX.Element {
  const { overview, roster, work, syllabus } = desk;
  const [view, error] = useModule(() => import('../../gradebook/gradebook-view.tsx'));
  const action = useAction();
  const { gradebook, pending } = useMemo(() => {
    const works = worksOf(
      roll.people.map(({ member }) => member),
      work,
    );
    const unsettled = [...work.values()].flatMap((own) =>
      own.filter(
        ({ gradedBy, attempt }) => gradedBy === 'pending' && attempt.context.kind === 'exam',
      ),
    );
    return {
      gradebook: makeGradebook(roster ?? rosterOf(works), works, syllabus, overview),
      pending: unsettled.length,
    };
  }, [roll, roster, work, syllabus, overview]);
  // Anyone with the code can join under another's email. Neither adding that work nor dropping it is safe.
  const duplicates = new Set(
    roll.people.filter(({ twins }) => twins.length > 0).map(({ member }) => member.name),
  );

  return (
    <section class="stack">
      <h2>Grades</h2>
      <CountChoice
        count={overview.count}
        onChange={(count) => action.run(() => desk.call('PATCH', '', { count }))}
      />
      {action.problem}
      <p class="muted small">
        The server grades predictions. Fix results, times, hints and viewed solutions are as
        learners’ browsers reported them.
        {!roster &&
          ' For a file that Canvas or Moodle imports, load their export as the roster, under Learners.'}
      </p>
      {duplicates.size > 0 ? (
        <p class="notice wrong">
          There are no grades until the duplicates are settled:{' '}
          {[...duplicates].slice(0, 10).join(', ')}. Under Learners, merge them, correct their
          details, or remove the entry that is not theirs.
        </p>
      ) : pending > 0 ? (
        <p class="notice">The server is still grading {counted(pending, 'exam answer')}…</p>
      ) : !desk.complete || !view ? (
        <Awaiting error={error} doing="Loading the class’s work" />
      ) : (
        <view.GradebookView
          gradebook={gradebook}
          fileName={
            overview.name
              .toLowerCase()
              .match(/[\p{L}\p{N}]+/gu)
              ?.join('-') ?? 'class'
          }
        />
      )}
    </section>
  );
}
