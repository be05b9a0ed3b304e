import { Hono, type Context } from 'hono';
import { CLASS_LIMITS, SERVICE } from '../../classroom/protocol.ts';
import { codeRequest, joinRequest } from '../../classroom/requests.ts';
import { readBody } from '../read-body.ts';
import { refuse, tooMany } from '../refusal.ts';
import type { Services } from '../services.ts';
import { listClasses, type StoredClass } from '../store/classes.ts';
import { addLearner } from '../store/learners.ts';
import { Throttle } from '../throttle.ts';

/** The only routes that need no token. */
export function joiningRoutes({ db, gate, hub, addressOf }: Services): Hono {
  const joins = new Throttle(1_000, 2_000);

  function openClass(c: Context, code: string): StoredClass {
    const found = gate.admit(addressOf(c), code);
    return found.open
      ? found
      : refuse(403, 'This class is closed to new learners. Ask your instructor to open it.');
  }

  const routes = new Hono();
  routes
    .get('/hello', (c) => c.json({ service: SERVICE }))
    .post('/invitation', async (c) => {
      const { code } = await readBody(c, codeRequest);
      return c.json({ name: openClass(c, code).name });
    })
    .post('/join', async (c) => {
      const { code, learner } = await readBody(c, joinRequest);
      const { id } = openClass(c, code);
      if ((listClasses(db, id)[0]?.learners ?? 0) >= CLASS_LIMITS.learners) {
        refuse(403, `This class is full: it has ${CLASS_LIMITS.learners} learners.`);
      }
      const key = addressOf(c) + id;
      const wait = joins.wait(key);
      if (wait > 0) tooMany(wait, 'Too many learners are joining from this network. Use another.');
      joins.spend(key);
      const token = addLearner(db, id, learner);
      hub.changed(id, 'people');
      return c.json({ token }, 201);
    });
  return routes;
}
