/** Entry N takes the schema from version N to N + 1. Add entries; never edit one that has shipped. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    invitation TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL
  ) STRICT;

  CREATE TABLE rosters (
    class_id TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    body TEXT NOT NULL
  ) STRICT;

  -- The instructor's tokens have no class.
  CREATE TABLE staff (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    class_id TEXT REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL
  ) STRICT;

  CREATE TABLE learners (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    student_id TEXT NOT NULL,
    joined_at INTEGER NOT NULL,
    bytes INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX learners_by_class ON learners (class_id);

  -- A dashboard resumes from the last seq that it saw, so none is ever used twice.
  CREATE TABLE attempts (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    id TEXT NOT NULL,
    exercise TEXT NOT NULL,
    graded_by TEXT NOT NULL,
    received_at INTEGER NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (learner_id, id)
  ) STRICT;
  CREATE INDEX attempts_by_class ON attempts (class_id, seq);
  CREATE INDEX attempts_pending ON attempts (body ->> '$.context.kind' <> 'exam', seq)
    WHERE graded_by = 'pending';

  CREATE TABLE drafts (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (learner_id, id)
  ) STRICT;

  -- A class has one round at a time, and its votes go with it.
  CREATE TABLE rounds (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL UNIQUE REFERENCES classes ON DELETE CASCADE,
    stage TEXT NOT NULL,
    question TEXT NOT NULL
  ) STRICT;

  CREATE TABLE votes (
    round_id TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    ballot INTEGER NOT NULL,
    lines TEXT NOT NULL,
    passed INTEGER NOT NULL,
    PRIMARY KEY (round_id, learner_id, ballot)
  ) STRICT;
  CREATE INDEX votes_by_learner ON votes (learner_id);
  `,
];
