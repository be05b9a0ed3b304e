import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fold } from '../../../gradebook/roster-columns.ts';
import { emailsOf, idsOf, nameOf } from '../../../gradebook/roster.ts';
import { RosterInput } from '../../gradebook/roster-input.tsx';
import { useFirst } from '../../gradebook/use-first.tsx';
import { formatTime } from '../../site/wording.ts';
import { ManageLearner } from './manage-learner.tsx';
import type { ViewProps } from './view.ts';

/** Who has joined, set against the roster. Duplicates come first, since they hold up the grades. */
export function People({ desk, roll }: ViewProps): JSX.Element {
  const [search, setSearch] = useState('');
  const [managed, setManaged] = useState<string>();
  const wanted = fold(search);
  const matches = (...parts: (string | undefined)[]): boolean =>
    !wanted || fold(parts.join()).includes(wanted);
  const [people, more] = useFirst(
    roll.people
      .filter(({ member }) => matches(member.name, member.email, member.studentId))
      .sort((a, b) => Math.sign(b.twins.length) - Math.sign(a.twins.length)),
  );
  const [absent, moreAbsent] = useFirst(
    roll.absent.filter((row) => matches(nameOf(row), ...emailsOf(row), ...idsOf(row))),
    30,
  );
  const person = roll.people.find(({ member }) => member.id === managed);

  return (
    <div class="dashboard-split">
      <section class="stack">
        <div class="class-bar">
          <h2>Joined ({roll.people.length})</h2>
          <input
            class="input"
            type="search"
            aria-label="Find a learner"
            placeholder="Find a learner"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </div>
        {roll.people.length === 0 && <p class="muted">Nobody has joined yet.</p>}
        <ul class="class-list">
          {people.map(({ member, row, twins }) => (
            <li key={member.id} class="class-bar">
              <div>
                <p class="row">
                  <strong>{member.name}</strong>
                  {twins.length > 0 && <span class="badge wrong">Duplicate</span>}
                  {desk.roster && !row && <span class="badge warning">Not on the roster</span>}
                </p>
                <p class="muted small">
                  {[member.email, member.studentId, `joined ${formatTime(member.joinedAt)}`]
                    .filter(Boolean)
                    .join(' · ')}
                </p>
              </div>
              <button
                type="button"
                class="button small"
                aria-label={`Manage ${member.name}`}
                onClick={() => setManaged(member.id)}
              >
                Manage
              </button>
            </li>
          ))}
        </ul>
        {more}
      </section>
      <section class="stack">
        <h2>Roster</h2>
        <RosterInput
          roster={desk.roster}
          onChange={(roster) => desk.call('PUT', '/roster', roster)}
        />
        {roll.absent.length > 0 && (
          <>
            <h3>Yet to join ({roll.absent.length})</h3>
            <ul class="class-list small">
              {absent.map((row) => (
                <li key={row.line}>
                  <bdi>{nameOf(row)}</bdi>{' '}
                  <span class="muted">{emailsOf(row)[0] ?? idsOf(row)[0]}</span>
                </li>
              ))}
            </ul>
            {moreAbsent}
          </>
        )}
      </section>
      {person && (
        <ManageLearner desk={desk} person={person} onClose={() => setManaged(undefined)} />
      )}
    </div>
  );
}
