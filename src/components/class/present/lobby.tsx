import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { invitationLink } from '../../../classroom/links.ts';
import type { Question } from '../../../classroom/protocol.ts';
import { freshSpec, WishFields, type Wish } from '../../practice/puzzle-form.tsx';
import { counted } from '../../site/wording.ts';
import { QrCode } from '../qr-code.tsx';
import { LoopbackWarning } from '../staff/invitation.tsx';
import type { Desk } from '../staff/use-class.ts';
import { useAction } from '../use-action.tsx';

/** Between rounds: how to join, and the choice of the next question. */
export function Lobby({ desk }: { desk: Desk }): JSX.Element {
  const { overview, pulse } = desk;
  const { siteUrl, invitation, code, open } = overview;
  return (
    <>
      <div class="presenter-lobby">
        <div class="stack">
          <h1>{open ? 'Join the class' : 'Go to your class'}</h1>
          <p class="presenter-address" translate={false}>
            {siteUrl.replace(/^http:\/\//, '')}class/
          </p>
          {open && (
            <p class="class-code presenter-code" translate={false}>
              {code}
            </p>
          )}
          <p class="muted" role="status">
            {counted(overview.learners.length, 'learner')} joined, {pulse?.online ?? 0} online
          </p>
          <LoopbackWarning siteUrl={siteUrl} />
        </div>
        <QrCode
          text={open ? invitationLink(siteUrl, invitation) : `${siteUrl}class/`}
          label="The class’s link, as a QR code"
        />
      </div>
      <Picker desk={desk} />
    </>
  );
}

function Picker({ desk: { syllabus, call } }: { desk: Desk }): JSX.Element {
  const action = useAction();
  const [chosen, setChosen] = useState(
    () =>
      new URLSearchParams(location.search).get('exercise') ?? Object.keys(syllabus.exercises)[0],
  );
  const [wish, setWish] = useState<Wish>({ concept: undefined, difficulty: 1 });
  const start = (
    make: (
      questions: typeof import('./questions.ts'),
      field: (name: string) => string,
    ) => Promise<Question>,
  ) =>
    action.submit(async (field) =>
      call('POST', '/round', await make(await import('./questions.ts'), field)),
    );
  return (
    <section class="panel stack presenter-picker" aria-label="Start a round">
      <div class="class-columns">
        <form
          class="class-inline"
          onSubmit={start(({ exerciseQuestion }, field) => exerciseQuestion(field('exercise')))}
        >
          <label class="field">
            Exercise
            <select
              name="exercise"
              value={chosen}
              onChange={({ currentTarget }) => setChosen(currentTarget.value)}
            >
              {syllabus.chapters.map(({ title, exercises }) => (
                <optgroup label={title}>
                  {exercises.map((id) => (
                    <option value={id}>
                      {syllabus.exercises[id]?.title}
                      {syllabus.exercises[id]?.kind === 'fix' && ' (fix)'}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </label>
          <button class="button primary" aria-disabled={action.busy}>
            Start a round
          </button>
        </form>
        <form
          class="class-inline"
          onSubmit={start(({ puzzleQuestion }) => puzzleQuestion(freshSpec(wish)))}
        >
          <WishFields wish={wish} onChange={setWish} />
          <button class="button" aria-disabled={action.busy}>
            Draw a puzzle
          </button>
        </form>
      </div>
      {action.problem}
    </section>
  );
}
