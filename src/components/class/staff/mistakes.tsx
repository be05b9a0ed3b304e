import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { heldBeliefs, mistakesOf, wrongAnswers } from '../../../classroom/insights.ts';
import { BELIEF_NOTES } from '../../../explain/belief-notes.ts';
import { useFirst } from '../../gradebook/use-first.tsx';
import { InlineCode } from '../../site/inline-code.tsx';
import { siteUrl } from '../../site/site-url.ts';
import { Awaiting } from '../../site/use-async.tsx';
import { counted } from '../../site/wording.ts';
import { Lines } from '../listings.tsx';
import { ChapterSelect } from './chapter-select.tsx';
import { usePerLearner } from './use-per-learner.ts';
import type { ViewProps } from './view.ts';

export function Mistakes({ desk }: ViewProps): JSX.Element {
  const { syllabus, overview } = desk;
  const [slug, setSlug] = useState('');
  const only = syllabus.chapters.find((chapter) => chapter.slug === slug)?.exercises;
  const mistakes = usePerLearner(
    desk,
    (attempts) =>
      mistakesOf(
        attempts.filter(({ exercise }) => only?.includes(exercise) ?? true),
        (id) => Object.hasOwn(syllabus.exercises, id),
      ),
    [syllabus, only],
  );
  const { beliefs, answers } = useMemo(() => {
    const everyone = [...(mistakes?.values() ?? [])];
    return { beliefs: heldBeliefs(everyone), answers: wrongAnswers(everyone) };
  }, [mistakes]);
  const [shown, more] = useFirst(answers, 10);
  const size = overview.learners.length;

  return (
    <div class="stack dashboard-view">
      <div class="row">
        <ChapterSelect
          syllabus={syllabus}
          value={slug}
          all="The whole course, with practice"
          onChange={setSlug}
        />
      </div>
      {!mistakes ? (
        <Awaiting error={undefined} doing="Loading the class’s work" />
      ) : (
        <div class="class-columns">
          <section class="stack">
            <h2>Commonest wrong beliefs</h2>
            {beliefs.length === 0 && (
              <p class="muted">No answer so far points to a wrong belief.</p>
            )}
            <ul class="class-list">
              {beliefs.map(({ belief, learners }) => (
                <li key={belief} class="stack">
                  <p class="class-bar">
                    <strong>
                      “<InlineCode text={BELIEF_NOTES[belief].claim} />”
                    </strong>
                    <span class="small">
                      {learners} of {size}
                    </span>
                  </p>
                  <span class="meter" style={{ '--value': learners / size }} />
                  <p class="muted small">
                    <InlineCode text={BELIEF_NOTES[belief].refutation} />
                  </p>
                </li>
              ))}
            </ul>
          </section>
          <section class="stack">
            <h2>Commonest wrong answers</h2>
            {answers.length === 0 && <p class="muted">No prediction has been wrong so far.</p>}
            <ul class="class-list">
              {shown.map(({ exercise, lines, learners, belief }) => (
                <li class="stack">
                  <p class="class-bar">
                    <strong>{syllabus.exercises[exercise]?.title}</strong>
                    <span class="small">{counted(learners, 'learner')}</span>
                  </p>
                  <Lines lines={lines} />
                  <p class="muted small">
                    {belief && (
                      <>
                        Fits “<InlineCode text={BELIEF_NOTES[belief].claim} />
                        ”.{' '}
                      </>
                    )}
                    <a
                      href={siteUrl(`/class/present/?class=${overview.id}&exercise=${exercise}`)}
                      target="_blank"
                    >
                      Put it to the room
                    </a>
                  </p>
                </li>
              ))}
            </ul>
            {more}
          </section>
        </div>
      )}
    </div>
  );
}
