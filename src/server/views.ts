// What each kind of user may see of a class's live state.
import type { LearnerRound, Room, StaffRound } from '../classroom/protocol.ts';
import { findClass } from './store/classes.ts';
import type { Database } from './store/database.ts';
import { countVotes, findRound, questionOf, talliesOf } from './store/rounds.ts';

export function roomOf(db: Database, classId: string): Room {
  const { name = '', count = 'completion', assignments = [] } = findClass(db, classId) ?? {};
  return { name, count, assignments, round: learnerRound(db, classId) };
}

function learnerRound(db: Database, classId: string): LearnerRound | null {
  const round = findRound(db, classId);
  if (!round) return null;
  const { title, prompt, listings, choices, orders } = questionOf(db, round);
  const asked = { ...round, title, prompt, listings, choices };
  if (round.stage !== 'reveal') return asked;
  return {
    ...asked,
    result: { orders, right: countVotes(db, round, 'right'), votes: countVotes(db, round) },
  };
}

export function staffRound(db: Database, classId: string): StaffRound | null {
  const round = findRound(db, classId);
  if (!round) return null;
  const question = questionOf(db, round);
  return { ...round, question, ...(round.stage === 'reveal' && { tallies: talliesOf(db, round) }) };
}
