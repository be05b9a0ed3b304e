import type { JSX } from 'preact';
import { marks } from '../../../gradebook/marks.ts';
import { gradedPart, type Outline } from '../../../gradebook/outline.ts';
import { standingOf } from '../../../gradebook/standing.ts';
import { siteUrl } from '../../site/site-url.ts';
import { useProgress } from '../../site/use-progress.ts';
import { formatTime } from '../../site/wording.ts';
import type { Membership } from './membership.ts';

interface Item {
  title: string;
  path: string;
  due: number | null;
  share: number;
  figures: string;
  done: boolean;
  late: boolean;
}

export function Assignments({
  outline,
  room,
}: {
  outline: Outline;
  room: Membership['room'];
}): JSX.Element {
  const attempts = useProgress()?.attempts ?? [];
  const graded = gradedPart(outline, room.assignments);
  const standing = standingOf(attempts, graded, room.count);
  const items = graded.chapters.map(({ slug, title, due, exercises }, index): Item => {
    const {
      passed = 0,
      total = 0,
      completion = 0,
      firstAttempt = 0,
    } = standing.chapters[index] ?? {};
    return {
      title,
      path: `/chapters/${slug}/`,
      due,
      share: completion,
      figures: `${passed} of ${total} passed · first attempt ${marks(firstAttempt)}%`,
      done: passed === total,
      late: exercises.some((id) => standing.late.has(id)),
    };
  });
  if (graded.exam) {
    const { exam, examLate: late } = standing;
    const figures = exam === null ? 'Not taken' : `${marks(exam)}%`;
    items.push({
      title: 'Final exam',
      path: '/exam/',
      due: graded.exam.due,
      share: exam ?? 0,
      figures,
      done: exam !== null,
      late,
    });
  }

  return (
    <section class="stack">
      <h2>Assignments</h2>
      {room.assignments.length === 0 ? (
        <p class="muted">
          Nothing is assigned yet. Whatever you do in <a href={siteUrl('/')}>the course</a> reaches
          your class.
        </p>
      ) : (
        <>
          <p class="muted">
            {room.count === 'completion'
              ? `Your grade counts the exercises that you pass, however many tries they take${graded.exam ? ', and your best exam' : ''}.`
              : `Your grade counts your first answer to each exercise${graded.exam ? ', and your first exam' : ''}. Think before you press Check.`}
          </p>
          <ul class="class-assignments">
            {items.map((item) => (
              <Row key={item.path} {...item} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function Row({ title, path, due, share, figures, done, late }: Item): JSX.Element {
  return (
    <li>
      <div>
        <p class="row">
          <a href={siteUrl(path)}>{title}</a>
          {done && <span class="badge right">Done</span>}
          {late && <span class="badge warning">Late</span>}
          {!done && due !== null && due < Date.now() && <span class="badge wrong">Overdue</span>}
        </p>
        <p class="muted small">{due === null ? 'No due date' : `Due ${formatTime(due)}`}</p>
      </div>
      <div>
        <p class="small">{figures}</p>
        <span class="meter" style={{ '--value': share }} />
      </div>
    </li>
  );
}
