import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { learnerLink } from '../../../classroom/links.ts';
import type { Person } from '../../../classroom/people.ts';
import type { Member } from '../../../classroom/protocol.ts';
import { announce } from '../../site/announce.ts';
import { counted, formatTime } from '../../site/wording.ts';
import { Confirm } from '../confirm.tsx';
import { Dialog } from '../dialog.tsx';
import { IdentityFields, identityFrom } from '../identity-fields.tsx';
import { ShareLink } from '../share-link.tsx';
import { useAction } from '../use-action.tsx';
import type { Desk } from './use-class.ts';

interface Props {
  desk: Desk;
  person: Person;
}

export function ManageLearner({
  desk,
  person,
  onClose,
}: Props & { onClose: () => void }): JSX.Element {
  const { member } = person;
  const path = `/learners/${member.id}`;
  const [token, setToken] = useState<string>();
  const [saved, setSaved] = useState(false);
  const action = useAction();
  const correct = action.submit((field) =>
    desk.call('PUT', path, identityFrom(field)).then(() => setSaved(true)),
  );
  const reissue = async (): Promise<void> =>
    setToken((await desk.call<{ token: string }>('POST', `${path}/link`)).token);
  return (
    <Dialog title={member.name} onClose={onClose}>
      <form class="stack" onSubmit={correct} onInput={() => setSaved(false)}>
        <IdentityFields learner={member} />
        {action.problem}
        <div class="row">
          <button class="button">Save details</button>
          <span class="small" role="status">
            {saved && 'Saved.'}
          </span>
        </div>
      </form>
      <hr />
      <Confirm label="Issue a new link" confirm="Issue the link" onConfirm={reissue}>
        <p>Their work stays. Their present link stops working, on every device.</p>
      </Confirm>
      {token && (
        <ShareLink
          label="Their new link"
          url={learnerLink(desk.overview.siteUrl, token)}
          note="It is shown only now. Give it to this learner alone, in person or at an address that you know is theirs."
        />
      )}
      {desk.overview.role === 'instructor' && (
        <>
          {desk.overview.learners.length > 1 && <Merge desk={desk} person={person} />}
          <Remove desk={desk} person={person} />
        </>
      )}
    </Dialog>
  );
}

function Merge({ desk, person: { member, twins } }: Props): JSX.Element {
  const others = [
    ...twins,
    ...desk.overview.learners.filter((other) => other !== member && !twins.includes(other)),
  ];
  const [chosen, setChosen] = useState<string>();
  const duplicate = others.find(({ id }) => id === chosen)?.id ?? twins[0]?.id ?? '';
  const describe = ({ id, name, email, studentId, joinedAt }: Member): string =>
    [
      name,
      email,
      studentId,
      `joined ${formatTime(joinedAt)}`,
      counted(desk.work.get(id)?.length ?? 0, 'answer'),
    ]
      .filter(Boolean)
      .join(' · ');
  const merge = async (): Promise<void> => {
    if (!duplicate) throw new Error('Choose the duplicate first.');
    await desk.call('POST', `/learners/${member.id}/merge`, { duplicate });
    announce('Merged.');
  };
  return (
    <Confirm label="Merge a duplicate into this learner" confirm="Merge" onConfirm={merge}>
      <label class="field">
        The duplicate
        <select value={duplicate} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
          <option value="">Choose…</option>
          {others.map((other) => (
            <option value={other.id}>{describe(other)}</option>
          ))}
        </select>
      </label>
      <p>
        Its answers move to this entry ({describe(member)}), and each counts once. This cannot be
        undone.
      </p>
      <p>
        Only this entry’s link will work, and it will open all of that work. Anyone can type an
        email address: if you are unsure who holds the link, issue a new one first.
      </p>
    </Confirm>
  );
}

function Remove({ desk, person: { member, row, twins } }: Props): JSX.Element {
  const [unlist, setUnlist] = useState(twins.length === 0);
  const remove = async (): Promise<void> => {
    const { roster } = desk;
    if (roster && row && unlist)
      await desk.call('PUT', '/roster', {
        ...roster,
        rows: roster.rows.filter((other) => other !== row),
      });
    await desk.call('DELETE', `/learners/${member.id}`);
    announce(`${member.name} has been removed.`);
  };
  return (
    <Confirm
      label="Remove from the class"
      confirm="Remove the learner and their data"
      onConfirm={remove}
    >
      <p>
        Their details, answers, drafts and votes are erased from the server. This cannot be undone.
        Backups and their own browser keep their copies.
      </p>
      {row && (
        <label class="choice">
          <input type="checkbox" checked={unlist} onChange={() => setUnlist(!unlist)} />
          Also take them off the roster
        </label>
      )}
    </Confirm>
  );
}
