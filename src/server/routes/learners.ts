import { Hono, type Context } from 'hono';
import { identityRequest, mergeRequest } from '../../classroom/requests.ts';
import type { Staff } from '../access.ts';
import { readBody } from '../read-body.ts';
import { refuse } from '../refusal.ts';
import type { Services } from '../services.ts';
import * as learners from '../store/learners.ts';
import { submissionsOf } from '../store/work.ts';

const PATH = '/classes/:class/learners/:learner';

/** What staff do with one learner. What cannot be undone is the instructor's alone. */
export function learnerRoutes({ db, access, hub }: Services): Hono {
  function member(classId: string, id = ''): string {
    return (
      learners.findLearner(db, classId, id)?.id ??
      refuse(404, 'There is no such learner in this class.')
    );
  }

  function named(c: Context, least?: Staff['role']): { id: string; classId: string } {
    const classId = access.taughtClass(c, least).id;
    return { id: member(classId, c.req.param('learner')), classId };
  }

  const routes = new Hono();
  routes
    .get(`${PATH}/submissions/:exercise`, (c) =>
      c.json(submissionsOf(db, named(c).id, c.req.param('exercise'))),
    )
    .put(PATH, async (c) => {
      const { id, classId } = named(c);
      learners.correctLearner(db, id, await readBody(c, identityRequest));
      hub.changed(classId, 'people');
      return c.json({});
    })
    .post(`${PATH}/link`, (c) => {
      const { id, classId } = named(c);
      const token = learners.reissueToken(db, id);
      hub.revoked(classId);
      return c.json({ token });
    })
    .post(`${PATH}/merge`, async (c) => {
      const { id, classId } = named(c, 'instructor');
      const { duplicate } = await readBody(c, mergeRequest);
      if (duplicate === id) refuse(400, 'Choose two different learners to merge.');
      learners.mergeLearners(db, member(classId, id), member(classId, duplicate));
      hub.changed(classId, 'records');
      return c.json({});
    })
    .delete(PATH, (c) => {
      const { id, classId } = named(c, 'instructor');
      learners.removeLearner(db, id);
      hub.changed(classId, 'records');
      return c.json({});
    });
  return routes;
}
