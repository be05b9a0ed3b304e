import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Member } from '../../../classroom/protocol.ts';
import { gradedPart } from '../../../gradebook/outline.ts';
import { fold } from '../../../gradebook/roster-columns.ts';
import { standingOf, type Standing } from '../../../gradebook/standing.ts';
import type { Attempt } from '../../../schemas/index.ts';
import { useFirst } from '../../gradebook/use-first.tsx';
import { Awaiting } from '../../site/use-async.tsx';
import { counted } from '../../site/wording.ts';
import { ChapterSelect } from './chapter-select.tsx';
import { ChapterCell, ExamCell, ExerciseCell, isStuck, Legend, NotTried } from './grid-cells.tsx';
import { Invitation } from './invitation.tsx';
import { LearnerWork } from './learner-work.tsx';
import { usePerLearner } from './use-per-learner.ts';
import type { ViewProps } from './view.ts';

/** As many rows as the browser lays out and paints within 50 ms. */
const ROWS = { chapter: 50, course: 30 };

/** Learners by exercise for one chapter, or by chapter for the course. Whoever is stuck comes first. */
export function Grid({ desk, roll }: ViewProps): JSX.Element {
  const { syllabus, overview } = desk;
  const { assignments, count } = overview;
  const [chosen, setChosen] = useState<string>();
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState<{ learner: Member; exercise?: string }>();
  const assigned = gradedPart(syllabus, assignments).chapters;
  const slug =
    chosen ??
    (assigned.find(({ due }) => due === null || due > Date.now()) ?? assigned.at(-1))?.slug ??
    '';
  const graded = useMemo(
    () =>
      gradedPart(
        syllabus,
        slug
          ? [assignments.find(({ item }) => item === slug) ?? { item: slug, due: null }]
          : assignments,
      ),
    // Each learner who joins brings a new overview, with equal assignments.
    [syllabus, JSON.stringify(assignments), slug],
  );
  const exercises = graded.chapters.flatMap((chapter) => chapter.exercises);
  const resultOf = (attempts: Attempt[]): { own: Standing; stuck: boolean } => {
    const own = standingOf(attempts, graded, count);
    return { own, stuck: exercises.some((id) => isStuck(own.exercises.get(id))) };
  };
  const results = usePerLearner(desk, resultOf, [graded, count]);
  const untried = resultOf([]);
  const all = roll.people
    .map(({ member }) => ({ member, ...(results?.get(member.id) ?? untried) }))
    .sort((a, b) => Number(b.stuck) - Number(a.stuck));
  const [rows, more] = useFirst(
    search ? all.filter(({ member }) => fold(member.name).includes(fold(search))) : all,
    slug ? ROWS.chapter : ROWS.course,
  );

  if (all.length === 0) {
    return (
      <section class="stack class-narrow">
        <h2>Nobody has joined yet</h2>
        <Invitation overview={overview} />
      </section>
    );
  }
  const stuck = all.filter((row) => row.stuck).length;
  return (
    <section class="stack" aria-label="Progress">
      <div class="row dashboard-filters">
        <ChapterSelect
          syllabus={syllabus}
          value={slug}
          all={assignments.length > 0 ? 'Everything assigned' : 'The whole course'}
          onChange={setChosen}
        />
        <label class="field">
          Find a learner
          <input
            type="search"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </label>
        <p class="muted">
          {results && (stuck === 0 ? 'Nobody is stuck.' : `${counted(stuck, 'learner')} stuck.`)}
          {roll.absent.length > 0 && ` ${roll.absent.length} on the roster yet to join.`}
        </p>
      </div>
      {!results ? (
        <Awaiting error={undefined} doing="Loading the class’s work" />
      ) : (
        <div class="table-scroll" role="region" aria-label="Learners’ results" tabIndex={0}>
          <table class="table pinned class-grid">
            <thead>
              <tr>
                <th scope="col">Learner</th>
                {slug
                  ? exercises.map((id) => (
                      <th scope="col">
                        {syllabus.exercises[id]?.title}
                        <small>
                          {syllabus.exercises[id]?.kind === 'fix' && 'Fix · '}
                          {all.filter(({ own }) => own.exercises.get(id)?.passed).length} of{' '}
                          {all.length} passed
                        </small>
                      </th>
                    ))
                  : graded.chapters.map(({ title }) => <th scope="col">{title}</th>)}
                {graded.exam && <th scope="col">Exam</th>}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ member, own, stuck }) => (
                <tr key={member.id}>
                  <th scope="row">
                    <bdi>{member.name}</bdi> {stuck && <span class="badge wrong">Stuck</span>}
                  </th>
                  {slug
                    ? exercises.map((exercise) => (
                        <ExerciseCell
                          score={own.exercises.get(exercise)}
                          late={own.late.has(exercise)}
                          onOpen={() => setOpened({ learner: member, exercise })}
                        />
                      ))
                    : own.chapters.map((score, index) =>
                        graded.chapters[index]?.exercises.some((id) => own.exercises.has(id)) ? (
                          <ChapterCell score={score} />
                        ) : (
                          <NotTried />
                        ),
                      )}
                  {graded.exam && (
                    <ExamCell standing={own} onOpen={() => setOpened({ learner: member })} />
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {results && more}
      {slug && <Legend />}
      {opened && <LearnerWork desk={desk} {...opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
