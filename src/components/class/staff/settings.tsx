import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { staffLink } from '../../../classroom/links.ts';
import { siteUrl } from '../../site/site-url.ts';
import { counted } from '../../site/wording.ts';
import { Confirm } from '../confirm.tsx';
import { ShareLink } from '../share-link.tsx';
import { useAction } from '../use-action.tsx';
import { Invitation } from './invitation.tsx';
import type { ViewProps } from './view.ts';

type Props = Pick<ViewProps, 'desk'>;

export function Settings({ desk }: Props): JSX.Element {
  return (
    <div class="class-columns">
      <Joining desk={desk} />
      <div class="stack class-sections">
        {desk.overview.role === 'instructor' && <Assistants desk={desk} />}
        <TheClass desk={desk} />
      </div>
    </div>
  );
}

function Joining({ desk: { overview, call } }: Props): JSX.Element {
  const action = useAction();
  return (
    <section class="stack">
      <h2>Joining</h2>
      <p>
        {overview.open
          ? 'Anyone with the code or this link can join.'
          : 'Nobody new can join. Those who have joined carry on.'}
      </p>
      {overview.open && <Invitation overview={overview} />}
      <div>
        <button
          type="button"
          class="button"
          onClick={() => action.run(() => call('PATCH', '', { open: !overview.open }))}
        >
          {overview.open ? 'Close to new learners' : 'Open to new learners'}
        </button>
      </div>
      {action.problem}
      <Confirm
        label="Change the code"
        confirm="Change the code and link"
        onConfirm={() => call('POST', '/code')}
      >
        <p>
          The present code, link and QR code stop working. Those who have joined are not affected.
        </p>
      </Confirm>
    </section>
  );
}

function Assistants({ desk: { overview, call } }: Props): JSX.Element {
  const [added, setAdded] = useState<{ name: string; token: string }>();
  const action = useAction();
  const add = action.submit(async (field) => {
    const name = field('name');
    setAdded({ name, ...(await call<{ token: string }>('POST', '/assistants', { name })) });
  });
  const withdraw = (id: string): void =>
    action.run(() => call('DELETE', `/assistants/${id}`).then(() => setAdded(undefined)));
  return (
    <section class="stack">
      <h2>Assistants</h2>
      <p>
        An assistant can do all that you can in this class, except merge or remove learners, manage
        assistants and delete it.
      </p>
      {overview.assistants.length > 0 && (
        <ul class="class-list">
          {overview.assistants.map(({ id, name }) => (
            <li key={id} class="class-bar">
              <strong>{name}</strong>
              <button
                type="button"
                class="button small"
                aria-label={`Withdraw the link of ${name}`}
                onClick={() => withdraw(id)}
              >
                Withdraw the link
              </button>
            </li>
          ))}
        </ul>
      )}
      <form key={added?.token} class="class-inline" onSubmit={add}>
        <label class="field">
          Assistant’s name
          <input name="name" required maxLength={200} autocomplete="off" />
        </label>
        <button class="button">Make a link</button>
      </form>
      {action.problem}
      {added && (
        <ShareLink
          label={`The link for ${added.name}`}
          url={staffLink(overview.siteUrl, added.token)}
          note="It is shown only now, and opens every learner’s work in this class."
        />
      )}
    </section>
  );
}

function TheClass({ desk: { overview, call } }: Props): JSX.Element {
  const action = useAction();
  const remove = (): Promise<void> =>
    call('DELETE', '').then(() => location.assign(siteUrl('/class/teach/')));
  return (
    <section class="stack">
      <h2>This class</h2>
      <form
        class="class-inline"
        onSubmit={action.submit((field) => call('PATCH', '', { name: field('name') }))}
      >
        <label class="field">
          Name of the class
          <input
            name="name"
            required
            maxLength={200}
            autocomplete="off"
            defaultValue={overview.name}
          />
        </label>
        <button class="button">Rename</button>
      </form>
      {action.problem}
      {overview.role === 'instructor' && (
        <Confirm
          label="Delete the class"
          confirm="Delete the class and all its work"
          onConfirm={remove}
        >
          <p>
            This erases the roster and the work of {counted(overview.learners.length, 'learner')},
            and cannot be undone. Download the grades first.
          </p>
        </Confirm>
      )}
    </section>
  );
}
