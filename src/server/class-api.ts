import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import { refuse } from './refusal.ts';
import { classRoutes } from './routes/classes.ts';
import { joiningRoutes } from './routes/joining.ts';
import { learnerRoutes } from './routes/learners.ts';
import { learningRoutes } from './routes/learning.ts';
import { roundRoutes } from './routes/rounds.ts';
import type { Services } from './services.ts';
import { takeTurn } from './turns.ts';

/** Every route under `API_PATH`. */
export function classApi(services: Services): Hono {
  const api = new Hono();
  api.use(async (c, next) => {
    await takeTurn();
    c.header('Cache-Control', 'no-store');
    c.header('X-Content-Type-Options', 'nosniff');
    return next();
  });
  for (const routes of [joiningRoutes, learningRoutes, classRoutes, learnerRoutes, roundRoutes]) {
    api.route('/', routes(services));
  }
  api.all('*', () => refuse(404, 'The class server has no such route.'));
  api.onError((error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    // The route's pattern, and nothing that the caller sent.
    console.error(`${c.req.method} ${routePath(c)} failed.`, error);
    return c.json({ refusal: 'The class server could not do that. Its log has the cause.' }, 500);
  });
  return api;
}
