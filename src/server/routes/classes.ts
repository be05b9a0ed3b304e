import { Hono } from 'hono';
import { compress } from 'hono/compress';
import * as z from 'zod/mini';
import { CLASS_LIMITS, type Overview } from '../../classroom/protocol.ts';
import { nameRequest, settingsRequest } from '../../classroom/requests.ts';
import { rosterSchema } from '../../gradebook/roster.ts';
import { readBody } from '../read-body.ts';
import { refuse } from '../refusal.ts';
import type { Services } from '../services.ts';
import * as classes from '../store/classes.ts';
import { listLearners } from '../store/learners.ts';
import { addStaff, listAssistants, removeAssistant } from '../store/staff.ts';
import { submissionsAfter } from '../store/work.ts';

/** Classes, their settings and their assistants. */
export function classRoutes({ db, access, gate, hub, siteUrl, addressOf }: Services): Hono {
  const routes = new Hono();
  routes
    .get('/classes', (c) => {
      const { role, classId } = access.staff(c);
      return c.json({ role, classes: classes.listClasses(db, classId) });
    })
    .post('/classes', async (c) => {
      access.staff(c, 'instructor');
      const { name } = await readBody(c, nameRequest);
      return c.json({ id: classes.createClass(db, name) }, 201);
    })
    .get('/classes/:class', (c) => {
      const { staff, ...found } = access.taughtClass(c);
      // Whoever shows the code to a room is usually on that room's network.
      gate.trust(addressOf(c), found);
      const learners = listLearners(db, found.id);
      const assistants = listAssistants(db, found.id);
      return c.json({
        ...found,
        role: staff.role,
        siteUrl,
        learners,
        assistants,
      } satisfies Overview);
    })
    .patch('/classes/:class', async (c) => {
      const { id } = access.taughtClass(c);
      classes.changeSettings(db, id, await readBody(c, settingsRequest));
      hub.changed(id, 'room');
      return c.json({});
    })
    .delete('/classes/:class', (c) => {
      const { id } = access.taughtClass(c, 'instructor');
      classes.deleteClass(db, id);
      hub.revoked(id);
      return c.json({});
    })
    .post('/classes/:class/code', (c) => {
      const { id } = access.taughtClass(c);
      classes.replaceCode(db, id);
      hub.changed(id, 'people');
      return c.json({});
    })
    .get('/classes/:class/events', (c) => {
      const { id, staff } = access.taughtClass(c);
      return hub.listen(id, staff);
    })
    .get('/classes/:class/submissions', compress(), (c) => {
      const { id } = access.taughtClass(c);
      return c.json(submissionsAfter(db, id, Number(c.req.query('after')) || 0));
    })
    .get('/classes/:class/roster', (c) => {
      const { id } = access.taughtClass(c);
      return c.body(classes.rosterJson(db, id), 200, { 'Content-Type': 'application/json' });
    })
    .put('/classes/:class/roster', async (c) => {
      const { id } = access.taughtClass(c);
      classes.saveRoster(
        db,
        id,
        await readBody(c, z.nullable(rosterSchema), CLASS_LIMITS.largeBodyBytes),
      );
      hub.changed(id, 'roster');
      return c.json({});
    })
    .post('/classes/:class/assistants', async (c) => {
      const { id } = access.taughtClass(c, 'instructor');
      const token = addStaff(db, id, (await readBody(c, nameRequest)).name);
      hub.changed(id, 'people');
      return c.json({ token }, 201);
    })
    .delete('/classes/:class/assistants/:assistant', (c) => {
      const { id } = access.taughtClass(c, 'instructor');
      if (!removeAssistant(db, id, c.req.param('assistant')))
        refuse(404, 'There is no such assistant.');
      hub.changed(id, 'people');
      return c.json({});
    });
  return routes;
}
