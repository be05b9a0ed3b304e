import type { Work } from '../gradebook/gradebook.ts';
import { identityKeys, matcher } from '../gradebook/match.ts';
import type { Roster, RosterRow } from '../gradebook/roster.ts';
import type { Member, Submission } from './protocol.ts';

export interface Person {
  member: Member;
  /** Their row of the roster, if the class has one and they are on it. */
  row: RosterRow | undefined;
  /** Other learners who gave the same email or id, or have the same row. */
  twins: Member[];
}

/** Sets those who have joined, by name, beside the roster. */
export function rollCall(
  members: Member[],
  roster: Roster | null,
): { people: Person[]; absent: RosterRow[] } {
  const match = matcher(roster?.rows ?? []);
  const sharing = new Map<string | RosterRow, Member[]>();
  const placed = members.map((member) => {
    const { row } = match(member);
    const keys = [...identityKeys(member), ...(row ? [row] : [])];
    for (const key of keys) sharing.set(key, [...(sharing.get(key) ?? []), member]);
    return { member, row, keys };
  });
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const people = placed
    .map(({ member, row, keys }) => {
      const twins = new Set(keys.flatMap((key) => sharing.get(key) ?? []));
      twins.delete(member);
      return { member, row, twins: [...twins] };
    })
    .sort((a, b) => compare(a.member.name, b.member.name));
  return { people, absent: roster?.rows.filter((row) => !sharing.has(row)) ?? [] };
}

/** A class's work, as the gradebook takes it. */
export function worksOf(members: Member[], work: ReadonlyMap<string, Submission[]>): Work[] {
  return members.map((learner) => ({
    source: learner.name,
    learner,
    attempts: (work.get(learner.id) ?? []).map(({ attempt }) => attempt),
  }));
}
