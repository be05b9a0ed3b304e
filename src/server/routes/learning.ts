import { Hono } from 'hono';
import type * as z from 'zod/mini';
import { CLASS_LIMITS, type Receipt } from '../../classroom/protocol.ts';
import { downloadRequest, workRequest } from '../../classroom/requests.ts';
import { attemptSchema } from '../../schemas/attempt.ts';
import { draftSchema } from '../../schemas/draft.ts';
import type { Attempt } from '../../schemas/index.ts';
import { readBody, validate } from '../read-body.ts';
import type { Services } from '../services.ts';
import { findLearner } from '../store/learners.ts';
import { votesBy } from '../store/rounds.ts';
import { manifestOf, recordsOf, saveWork, type Graded } from '../store/work.ts';
import { takeTurn } from '../turns.ts';
import { roomOf } from '../views.ts';

/** A learner's own data. No route takes a learner's id: the token alone says whose it is. */
export function learningRoutes({ db, access, hub, marker }: Services): Hono {
  async function markAll(attempts: Attempt[]): Promise<Graded[]> {
    const graded: Graded[] = [];
    for (const attempt of attempts) {
      graded.push(marker.mark(attempt));
      await takeTurn();
    }
    return graded;
  }

  const routes = new Hono();
  routes
    .get('/me', (c) => {
      const { id, classId } = access.learner(c);
      return c.json({
        learner: findLearner(db, classId, id),
        room: roomOf(db, classId),
        votes: votesBy(db, id),
      });
    })
    .get('/me/events', (c) => {
      const holder = access.learner(c);
      return hub.listen(holder.classId, holder);
    })
    .get('/me/manifest', (c) => c.json(manifestOf(db, access.learner(c).id)))
    .post('/me/downloads', async (c) => {
      const { id } = access.learner(c);
      return c.json(recordsOf(db, id, await readBody(c, downloadRequest)));
    })
    .post('/me/work', async (c) => {
      access.learner(c);
      const sent = await readBody(c, workRequest, CLASS_LIMITS.largeBodyBytes);
      const receipt: Receipt = { refused: [] };
      const valid = <Item>(schema: z.ZodMiniType<Item>, records: unknown[]): Item[] =>
        records.flatMap((record) => {
          const checked = validate(schema, record);
          if ('value' in checked) return [checked.value];
          receipt.refused.push(`A record is damaged at ${checked.fault}`);
          return [];
        });
      const attempts = await markAll(valid(attemptSchema, sent.attempts));
      // The learner may have been merged or removed while the body arrived.
      const { id, classId } = access.learner(c);
      if (!saveWork(db, id, attempts, valid(draftSchema, sent.drafts))) {
        receipt.refused.push(
          `Your work is over the class’s limit of ${CLASS_LIMITS.bytesPerLearner / 1e6} MB.`,
        );
      }
      if (attempts.length > 0) hub.changed(classId, 'work');
      if (attempts.some(({ gradedBy }) => gradedBy === 'pending')) marker.catchUp();
      return c.json(receipt);
    });
  return routes;
}
