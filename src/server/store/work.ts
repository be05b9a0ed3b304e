import {
  CLASS_LIMITS,
  type Grader,
  type Manifest,
  type Records,
  type Submission,
  type SubmissionPage,
} from '../../classroom/protocol.ts';
import { draftId } from '../../progress/merge.ts';
import type { Attempt, Draft } from '../../schemas/index.ts';
import type { Database } from './database.ts';

/** Small enough that reading a page never holds the loop for long. */
const PAGE = { rows: 1_000, bytes: 1_000_000 };

export interface Graded {
  attempt: Attempt;
  gradedBy: Grader;
}

interface Row {
  seq: number;
  learner: string;
  gradedBy: Grader;
  receivedAt: number;
  body: string;
}

const COLUMNS = 'seq, learner_id AS learner, graded_by AS gradedBy, received_at AS receivedAt';

function toSubmission({ learner, gradedBy, receivedAt, body }: Row): Submission {
  return { learner, gradedBy, receivedAt, attempt: JSON.parse(body) as Attempt };
}

/**
 * Stores a batch at once. An attempt that is already there stays as it was, and so does a later
 * draft. Returns false when the learner's share of the disk left no room for something.
 */
export function saveWork(
  db: Database,
  learnerId: string,
  attempts: Graded[],
  drafts: Draft[],
): boolean {
  return db.transaction(() => {
    const owner = db.get<{ classId: string; bytes: number }>(
      'SELECT class_id AS classId, bytes FROM learners WHERE id = ?',
      learnerId,
    );
    if (!owner) return false;
    let { bytes } = owner;
    let fitted = true;
    const fits = (more: number): boolean => {
      const room = bytes + more <= CLASS_LIMITS.bytesPerLearner;
      fitted &&= room;
      return room;
    };
    for (const { attempt, gradedBy } of attempts) {
      const body = JSON.stringify(attempt);
      const size = Buffer.byteLength(body);
      if (!fits(size)) continue;
      const added = db.run(
        'INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING',
        ...[owner.classId, learnerId, attempt.id, attempt.exercise, gradedBy, Date.now(), body],
      );
      bytes += added * size;
    }
    for (const draft of drafts) {
      const body = JSON.stringify(draft);
      const { at = -1, size = 0 } =
        db.get<{ at: number; size: number }>(
          'SELECT at, octet_length(body) AS size FROM drafts WHERE learner_id = ? AND id = ?',
          learnerId,
          draftId(draft),
        ) ?? {};
      const growth = Buffer.byteLength(body) - size;
      if (draft.at <= at || !fits(growth)) continue;
      db.run(
        'INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)',
        learnerId,
        draftId(draft),
        draft.at,
        body,
      );
      bytes += growth;
    }
    db.run('UPDATE learners SET bytes = ? WHERE id = ?', bytes, learnerId);
    return fitted;
  });
}

export function manifestOf(db: Database, learnerId: string): Manifest {
  const attempts = db.all<{ id: string }>(
    'SELECT id FROM attempts WHERE learner_id = ?',
    learnerId,
  );
  const drafts = db.all<{ id: string; at: number }>(
    'SELECT id, at FROM drafts WHERE learner_id = ?',
    learnerId,
  );
  return { attempts: attempts.map(({ id }) => id), drafts: drafts.map(({ id, at }) => [id, at]) };
}

export function recordsOf(
  db: Database,
  learnerId: string,
  wanted: Record<keyof Records, string[]>,
): Records {
  const read = <Item>(table: keyof Records): Item[] =>
    db
      .all<{ body: string }>(
        `SELECT body FROM ${table} WHERE learner_id = ? AND id IN (SELECT value FROM json_each(?))`,
        learnerId,
        JSON.stringify(wanted[table]),
      )
      .map(({ body }) => JSON.parse(body) as Item);
  return { attempts: read('attempts'), drafts: read('drafts') };
}

export function submissionsAfter(db: Database, classId: string, after: number): SubmissionPage {
  const page: SubmissionPage = { submissions: [], next: after, more: false };
  let bytes = 0;
  const rows = db.iterate<Row>(
    `SELECT ${COLUMNS}, body FROM attempts WHERE class_id = ? AND seq > ? ORDER BY seq`,
    classId,
    after,
  );
  for (const row of rows) {
    page.more = page.submissions.length === PAGE.rows || bytes > PAGE.bytes;
    if (page.more) break;
    const submission = toSubmission(row);
    const { answer, passed } = submission.attempt;
    // The grid needs no code, and only wrong predictions are counted by their lines.
    if (answer.kind === 'fix') answer.code = '';
    if (answer.kind === 'fix' || passed) answer.lines = [];
    page.submissions.push(submission);
    page.next = row.seq;
    bytes += row.body.length;
  }
  return page;
}

/** Whole, with their code. */
export function submissionsOf(db: Database, learnerId: string, exercise: string): Submission[] {
  return db
    .all<Row>(
      `SELECT ${COLUMNS}, body FROM attempts WHERE learner_id = ? AND exercise = ?`,
      learnerId,
      exercise,
    )
    .map(toSubmission);
}

export interface Pending {
  seq: number;
  classId: string;
  attempt: Attempt;
}

/** Exam answers come first, since only they count towards a grade. */
export function nextPending(db: Database): Pending | undefined {
  const row = db.get<{ seq: number; classId: string; body: string }>(
    `SELECT seq, class_id AS classId, body FROM attempts WHERE graded_by = 'pending'
     ORDER BY body ->> '$.context.kind' <> 'exam', seq LIMIT 1`,
  );
  return row && { seq: row.seq, classId: row.classId, attempt: JSON.parse(row.body) as Attempt };
}

/** The row gets a new `seq`, which is how open dashboards come to see the new verdict. */
export function settlePending(db: Database, seq: number, { attempt, gradedBy }: Graded): void {
  db.run(
    `INSERT OR REPLACE INTO attempts
     SELECT NULL, class_id, learner_id, id, exercise, ?, received_at, ? FROM attempts WHERE seq = ?`,
    gradedBy,
    JSON.stringify(attempt),
    seq,
  );
}
