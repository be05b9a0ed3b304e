import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { heldBeliefs, wrongAnswers } from '../../../classroom/insights.ts';
import { BELIEF_NOTES } from '../../../explain/belief-notes.ts';
import { useFirst } from '../../gradebook/use-first.tsx';
import { InlineCode } from '../../site/inline-code.tsx';
import { siteUrl } from '../../site/site-url.ts';
import { counted } from '../../site/wording.ts';
import { Lines } from '../listings.tsx';
import { ChapterSelect } from './chapter-select.tsx';
import type { ViewProps } from './view.ts';

export function Mistakes({ desk: { work, syllabus, overview } }: ViewProps): JSX.Element {
  const [slug, setSlug] = useState('');
  const { beliefs, answers } = useMemo(() => {
    const only = syllabus.chapters.find((chapter) => chapter.slug === slug)?.exercises;
    const failed = [...work.values()].flatMap((own) =>
      own.filter(({ attempt }) => !attempt.passed && (only?.includes(attempt.exercise) ?? true)),
    );
    // Generated puzzles differ from learner to learner, so only their beliefs add up.
    return {
      beliefs: heldBeliefs(failed),
      answers: wrongAnswers(
        failed.filter(({ attempt }) => Object.hasOwn(syllabus.exercises, attempt.exercise)),
      ),
    };
  }, [work, syllabus, slug]);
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
      <div class="class-columns">
        <section class="stack">
          <h2>Commonest wrong beliefs</h2>
          {beliefs.length === 0 && <p class="muted">No answer so far points to a wrong belief.</p>}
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
    </div>
  );
}
