import type { Member } from '../../classroom/protocol.ts';
import { newId } from '../../progress/id.ts';
import type { Learner } from '../../schemas/index.ts';
import { hashToken, newToken } from '../secrets.ts';
import type { Database } from './database.ts';

const MEMBERS = `SELECT id, name, email, student_id AS studentId, joined_at AS joinedAt
  FROM learners WHERE class_id = ?`;

/** Always a new learner: an email or id that is already in the class proves nothing. */
export function addLearner(db: Database, classId: string, learner: Learner): string {
  const token = newToken();
  const { name = '', email = '', studentId = '' } = learner;
  db.run(
    'INSERT INTO learners VALUES (?, ?, ?, ?, ?, ?, ?, 0)',
    ...[newId(), hashToken(token), classId, name, email, studentId, Date.now()],
  );
  return token;
}

export function listLearners(db: Database, classId: string): Member[] {
  return db.all(`${MEMBERS} ORDER BY rowid`, classId);
}

export function findLearner(db: Database, classId: string, id: string): Member | undefined {
  return db.get(`${MEMBERS} AND id = ?`, classId, id);
}

export function correctLearner(db: Database, id: string, learner: Learner): void {
  const { name = '', email = '', studentId = '' } = learner;
  db.run(
    'UPDATE learners SET name = ?, email = ?, student_id = ? WHERE id = ?',
    name,
    email,
    studentId,
    id,
  );
}

/** Ends the learner's earlier link. */
export function reissueToken(db: Database, id: string): string {
  const token = newToken();
  db.run('UPDATE learners SET token_hash = ? WHERE id = ?', hashToken(token), id);
  return token;
}

/** Only the kept learner's link works afterwards, in case the duplicate was someone else's doing. */
export function mergeLearners(db: Database, kept: string, duplicate: string): void {
  db.transaction(() => {
    db.run(
      `DELETE FROM drafts WHERE learner_id = ? AND at <
         (SELECT at FROM drafts AS other WHERE other.learner_id = ? AND other.id = drafts.id)`,
      kept,
      duplicate,
    );
    for (const table of ['attempts', 'drafts', 'votes']) {
      db.run(`UPDATE OR IGNORE ${table} SET learner_id = ? WHERE learner_id = ?`, kept, duplicate);
    }
    db.run(
      `UPDATE learners SET
         email = iif(learners.email = '', other.email, learners.email),
         student_id = iif(learners.student_id = '', other.student_id, learners.student_id),
         bytes = learners.bytes + other.bytes
       FROM learners AS other WHERE learners.id = ? AND other.id = ?`,
      kept,
      duplicate,
    );
    db.run('DELETE FROM learners WHERE id = ?', duplicate);
  });
}

export function removeLearner(db: Database, id: string): void {
  db.run('DELETE FROM learners WHERE id = ?', id);
  db.forgetDeleted();
}
