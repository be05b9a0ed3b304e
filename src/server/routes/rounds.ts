import { Hono } from 'hono';
import { gradePrediction, tidyLines } from '../../../graders/index.ts';
import { ballotOf, CLASS_LIMITS, STAGES } from '../../classroom/protocol.ts';
import { questionRequest, stageRequest, voteRequest } from '../../classroom/requests.ts';
import { readBody } from '../read-body.ts';
import { refuse } from '../refusal.ts';
import type { Services } from '../services.ts';
import * as rounds from '../store/rounds.ts';
import { staffRound } from '../views.ts';

/** Live rounds: vote, discuss, vote again, reveal. */
export function roundRoutes({ db, access, hub }: Services): Hono {
  function current(classId: string, id: string): rounds.Round {
    const round = rounds.findRound(db, classId);
    return round?.id === id ? round : refuse(409, 'That round is over.');
  }

  const routes = new Hono();
  routes
    .get('/classes/:class/round', (c) => c.json(staffRound(db, access.taughtClass(c).id)))
    .post('/classes/:class/round', async (c) => {
      const { id } = access.taughtClass(c);
      rounds.startRound(db, id, await readBody(c, questionRequest, CLASS_LIMITS.largeBodyBytes));
      hub.changed(id, 'room');
      return c.json(staffRound(db, id), 201);
    })
    .patch('/classes/:class/round', async (c) => {
      const { id } = access.taughtClass(c);
      const { round: roundId, stage } = await readBody(c, stageRequest);
      const round = current(id, roundId);
      // Naming the stage, not "next", makes a double click or a second presenter harmless.
      if (STAGES.indexOf(stage) < STAGES.indexOf(round.stage))
        refuse(409, 'A round cannot go back a stage.');
      rounds.moveRound(db, round, stage);
      hub.changed(id, 'room');
      return c.json(staffRound(db, id));
    })
    .put('/me/vote', async (c) => {
      access.learner(c);
      const { round: roundId, ballot, ...vote } = await readBody(c, voteRequest);
      const lines = tidyLines(vote.lines);
      if (lines.length === 0) refuse(400, 'Put at least one line in your vote.');
      // The learner may have been merged or removed while the body arrived.
      const { id, classId } = access.learner(c);
      const round = current(classId, roundId);
      if (ballotOf(round.stage) !== ballot) refuse(409, 'That vote has closed.');
      const { passed } = gradePrediction(rounds.questionOf(db, round).orders, {
        kind: 'predict',
        lines,
      });
      rounds.saveVote(db, round, id, { ballot, lines, passed });
      hub.changed(classId, 'votes');
      return c.json({});
    });
  return routes;
}
