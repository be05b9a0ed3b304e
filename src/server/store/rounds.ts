import { outputKey } from '../../../graders/index.ts';
import type { Ballot, CastVote, Question, Stage, Tally } from '../../classroom/protocol.ts';
import { newId } from '../../progress/id.ts';
import type { Database } from './database.ts';

export interface Round {
  id: string;
  stage: Stage;
}

/** Replaces the class's last round, and its votes. */
export function startRound(db: Database, classId: string, question: Question): void {
  db.transaction(() => {
    db.run('DELETE FROM rounds WHERE class_id = ?', classId);
    db.run(
      "INSERT INTO rounds VALUES (?, ?, 'vote', ?)",
      newId(),
      classId,
      JSON.stringify(question),
    );
  });
}

export function findRound(db: Database, classId: string): Round | undefined {
  return db.get('SELECT id, stage FROM rounds WHERE class_id = ?', classId);
}

export function questionOf(db: Database, round: Round): Question {
  const row = db.get<{ question: string }>('SELECT question FROM rounds WHERE id = ?', round.id);
  return JSON.parse(row?.question ?? '') as Question;
}

export function moveRound(db: Database, round: Round, stage: Stage): void {
  if (stage === 'ended') db.run('DELETE FROM rounds WHERE id = ?', round.id);
  else db.run('UPDATE rounds SET stage = ? WHERE id = ?', stage, round.id);
}

/** A learner has one vote in each ballot, and may change it while that is open. */
export function saveVote(
  db: Database,
  round: Round,
  learnerId: string,
  vote: { ballot: Ballot; lines: string[]; passed: boolean },
): void {
  db.run(
    'INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?, ?)',
    ...[round.id, learnerId, vote.ballot, JSON.stringify(vote.lines), Number(vote.passed)],
  );
}

export function votesBy(db: Database, learnerId: string): CastVote[] {
  return db
    .all<{ round: string; ballot: Ballot; lines: string }>(
      'SELECT round_id AS round, ballot, lines FROM votes WHERE learner_id = ? ORDER BY ballot',
      learnerId,
    )
    .map((vote) => ({ ...vote, lines: JSON.parse(vote.lines) as string[] }));
}

const COUNTS = 'total(ballot = 1) AS first, total(ballot = 2) AS second';

export function countVotes(db: Database, round: Round, only?: 'right'): [number, number] {
  const row = db.get<{ first: number; second: number }>(
    `SELECT ${COUNTS} FROM votes WHERE round_id = ? AND passed >= ?`,
    round.id,
    only ? 1 : 0,
  );
  return [row?.first ?? 0, row?.second ?? 0];
}

/** The commonest first. */
export function talliesOf(db: Database, round: Round): Tally[] {
  const tallies = new Map<string, Tally>();
  const rows = db.all<{ lines: string; passed: number; first: number; second: number }>(
    `SELECT lines, passed, ${COUNTS} FROM votes WHERE round_id = ? GROUP BY lines`,
    round.id,
  );
  for (const row of rows) {
    const lines = JSON.parse(row.lines) as string[];
    const [first, second] = tallies.get(outputKey(lines))?.votes ?? [0, 0];
    tallies.set(outputKey(lines), {
      lines,
      right: row.passed === 1,
      votes: [first + row.first, second + row.second],
    });
  }
  return [...tallies.values()].sort((a, b) => b.votes[0] + b.votes[1] - a.votes[0] - a.votes[1]);
}
