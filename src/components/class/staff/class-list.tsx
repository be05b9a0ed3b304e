import type { JSX } from 'preact';
import { siteUrl } from '../../site/site-url.ts';
import { counted } from '../../site/wording.ts';
import { Confirm } from '../confirm.tsx';
import { useAction } from '../use-action.tsx';
import { storeTokens, type Teaching } from './staff-keys.ts';

export function ClassList({
  teaching: { instructor, classes },
}: {
  teaching: Teaching;
}): JSX.Element {
  const action = useAction();
  const create = action.submit(async (field) => {
    const made = await instructor?.call<{ id: string }>('POST', '/classes', {
      name: field('name'),
    });
    location.assign(siteUrl(`/class/teach/?class=${made?.id ?? ''}`));
  });
  const signOut = (): void => {
    storeTokens([]);
    location.reload();
  };
  return (
    <>
      {classes.length === 0 ? (
        <p class="lede">Make a class, and you get a code that learners join with.</p>
      ) : (
        <ul class="class-list">
          {classes.map(({ id, name, learners }) => (
            <li key={id} class="class-bar">
              <a href={`?class=${id}`}>{name}</a>
              <span class="muted small">{counted(learners, 'learner')}</span>
            </li>
          ))}
        </ul>
      )}
      {instructor && (
        <form class="panel stack" onSubmit={create}>
          <div class="class-inline">
            <label class="field">
              Name of a new class
              <input name="name" required maxLength={200} autocomplete="off" />
            </label>
            <button class="button primary">Create class</button>
          </div>
          {action.problem}
        </form>
      )}
      <p class="muted small">
        For a room with no network, there are{' '}
        <a href={siteUrl('/class/worksheets/')}>printable worksheets</a>.
      </p>
      <Confirm label="Sign out of this browser" confirm="Sign out" onConfirm={signOut}>
        <p>To come back you will need your private link.</p>
      </Confirm>
    </>
  );
}
