import type { Context } from 'hono';
import { refuse, tooMany } from './refusal.ts';
import { hashToken } from './secrets.ts';
import { findClass, type StoredClass } from './store/classes.ts';
import type { Database } from './store/database.ts';
import { Throttle } from './throttle.ts';

export type Holder = { id: string; tokenHash: string } & (
  | { role: 'instructor'; classId: null }
  | { role: 'assistant'; classId: string }
  | { role: 'learner'; classId: string }
);
export type Staff = Exclude<Holder, { role: 'learner' }>;
export type LearnerHolder = Extract<Holder, { role: 'learner' }>;

/** Decides who may do what. Every route but the three public ones starts here. */
export class Access {
  readonly #db: Database;
  readonly #requests = new Throttle(600, 50);

  constructor(db: Database) {
    this.#db = db;
  }

  find(tokenHash: string): Holder | undefined {
    return this.#db.get(
      `SELECT 'learner' AS role, id, class_id AS classId, token_hash AS tokenHash
         FROM learners WHERE token_hash = ?1
       UNION ALL
       SELECT iif(class_id IS NULL, 'instructor', 'assistant'), id, class_id, token_hash
         FROM staff WHERE token_hash = ?1`,
      tokenHash,
    );
  }

  learner(c: Context): LearnerHolder {
    const holder = this.#holder(c);
    return holder.role === 'learner' ? holder : refuse(403, 'That needs a learner’s link.');
  }

  staff(c: Context, least: Staff['role'] = 'assistant'): Staff {
    const holder = this.#holder(c);
    if (holder.role === 'instructor' || holder.role === least) return holder;
    return refuse(
      403,
      `That needs ${least === 'assistant' ? 'an instructor’s or assistant’s' : 'the instructor’s'} link.`,
    );
  }

  /** The class that the path names. Another's class is answered like one that does not exist. */
  taughtClass(c: Context, least?: Staff['role']): StoredClass & { staff: Staff } {
    const staff = this.staff(c, least);
    const id = c.req.param('class') ?? '';
    const found =
      staff.classId === null || staff.classId === id ? findClass(this.#db, id) : undefined;
    return found ? { ...found, staff } : refuse(404, 'There is no such class.');
  }

  #holder(c: Context): Holder {
    const token = /^Bearer (\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
    const holder = token === undefined ? undefined : this.find(hashToken(token));
    if (!holder)
      return refuse(401, 'This link is not valid. It may have been replaced by a newer one.');
    const wait = this.#requests.wait(holder.id);
    if (wait > 0) tooMany(wait, 'This link is making too many requests. Close its other tabs.');
    this.#requests.spend(holder.id);
    return holder;
  }
}
