import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { QUESTION } from '../../tests/support/class-process.ts';
import { openClass } from '../../tests/support/class-room.ts';
import { testServer, watch } from '../../tests/support/class-server.ts';
import { API_PATH, type Overview, type StaffHome, type StaffRound } from '../classroom/protocol.ts';
import { assertNotServed } from './not-served.ts';

const CALLERS = [
  'nobody',
  'a made-up token',
  'learner',
  'other learner',
  'other assistant',
  'assistant',
  'instructor',
];
const STAFF = ['assistant', 'instructor'];
const LEARNERS = ['learner', 'other learner'];

/** Who may use each route. "Other" is someone of another class. What destroys things comes last. */
const ALLOWED: Record<string, string[]> = {
  'GET /hello': CALLERS,
  'POST /invitation': CALLERS,
  'POST /join': CALLERS,
  'GET /me': LEARNERS,
  'GET /me/events': LEARNERS,
  'GET /me/manifest': LEARNERS,
  'POST /me/downloads': LEARNERS,
  'POST /me/work': LEARNERS,
  'PUT /me/vote': ['learner'],
  'GET /classes': [...STAFF, 'other assistant'],
  'POST /classes': ['instructor'],
  'GET /classes/:class': STAFF,
  'PATCH /classes/:class': STAFF,
  'POST /classes/:class/code': STAFF,
  'GET /classes/:class/events': STAFF,
  'GET /classes/:class/submissions': STAFF,
  'GET /classes/:class/roster': STAFF,
  'PUT /classes/:class/roster': STAFF,
  'GET /classes/:class/round': STAFF,
  'PATCH /classes/:class/round': STAFF,
  'POST /classes/:class/round': STAFF,
  'POST /classes/:class/assistants': ['instructor'],
  'DELETE /classes/:class/assistants/:assistant': ['instructor'],
  'GET /classes/:class/learners/:learner/submissions/:exercise': STAFF,
  'PUT /classes/:class/learners/:learner': STAFF,
  'POST /classes/:class/learners/:learner/link': STAFF,
  'POST /classes/:class/learners/:learner/merge': ['instructor'],
  'DELETE /classes/:class/learners/:learner': ['instructor'],
  'DELETE /classes/:class': ['instructor'],
};

async function twoClasses() {
  const server = await testServer();
  const { room, as, token } = server;
  const other = await openClass(as, token);
  const assist = async ({ teacher, path }: typeof room) =>
    (await teacher.call<{ token: string }>('POST', `${path}/assistants`, { name: 'Assistant' }))
      .token;
  const tokens: Record<string, string | undefined> = {
    nobody: undefined,
    'a made-up token': 'x'.repeat(32),
    learner: (await room.join('Learner One')).token,
    'other learner': (await other.join('Learner Two')).token,
    'other assistant': await assist(other),
    assistant: await assist(room),
    instructor: token,
  };
  return { ...server, other, tokens, assist };
}

test('every route lets in exactly those whom it should', async () => {
  const { api, origin, room, tokens, assist } = await twoClasses();
  const routes = api.routes
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => `${method} ${path}`);
  expect([...new Set(routes)].sort()).toEqual(Object.keys(ALLOWED).sort());

  await assist(room);
  const round = await room.teacher.call<StaffRound>('POST', `${room.path}/round`, QUESTION);
  const values: Record<string, string> = {
    class: room.id,
    learner: (await room.join('Learner Three')).id,
    assistant: (await room.teacher.call<Overview>('GET', room.path)).assistants[1]!.id,
    exercise: 'tick-first',
  };
  // One body that suits every route, so that only the token decides.
  const body = {
    ...QUESTION,
    ...{ version: 1, format: 'plain', fields: [], earlier: [], rows: [] },
    ...{
      name: 'A name',
      studentId: '1',
      code: room.code,
      learner: { name: 'Learner Four', studentId: '4' },
    },
    ...{ attempts: [], drafts: [], round: round.id, ballot: 1, lines: ['a'], stage: 'vote' },
    duplicate: (await room.join('Learner Five')).id,
  };

  const admitted: Record<string, string[]> = {};
  for (const route of Object.keys(ALLOWED)) {
    const [method, pattern] = route.split(' ') as [string, string];
    admitted[route] = [];
    for (const caller of CALLERS) {
      const response = await fetch(
        origin + API_PATH + pattern.replace(/:(\w+)/g, (_, name: string) => values[name]!),
        {
          method,
          headers: tokens[caller] ? { Authorization: `Bearer ${tokens[caller]}` } : {},
          body: method === 'GET' ? null : JSON.stringify(body),
        },
      );
      await response.body?.cancel();
      if (response.ok) {
        admitted[route].push(caller);
        expect(response.headers.get('Cache-Control'), route).toBe('no-store');
      } else expect([401, 403, 404, 409], `${route} by ${caller}`).toContain(response.status);
    }
    expect(admitted[route].sort(), route).toEqual(ALLOWED[route]!.toSorted());
  }
});

test('staff cannot reach into another class through their own', async () => {
  const { room, other, as, tokens } = await twoClasses();
  const stranger = await other.join('Learner Three');
  const own = await room.join('Learner Four');
  const assistant = as(tokens.assistant);
  const path = `${room.path}/learners/${stranger.id}`;
  await stranger.client.call('POST', '/me/work', { attempts: [attempt()], drafts: [] });
  for (const call of [
    () => assistant.call('GET', `${path}/submissions/tick-first`),
    () => assistant.call('POST', `${path}/link`),
    () => assistant.call('PUT', path, { name: 'X', studentId: '1' }),
    () =>
      room.teacher.call('POST', `${room.path}/learners/${own.id}/merge`, {
        duplicate: stranger.id,
      }),
  ]) {
    await expect(call()).rejects.toMatchObject({ status: 404 });
  }
  expect(await room.submissions()).toEqual([]);
  expect((await assistant.call<StaffHome>('GET', '/classes')).classes.map(({ id }) => id)).toEqual([
    room.id,
  ]);
});

test('joining under someone’s name and email, or naming their answer’s id, gives nothing of theirs', async () => {
  const { room } = await testServer();
  const identity = { email: 'one@example.edu' };
  const real = await room.join('Learner One', identity);
  const answer = attempt();
  await real.client.call('POST', '/me/work', { attempts: [answer], drafts: [] });

  const { client } = await room.join('Learner One', identity);
  const none = { attempts: [], drafts: [] };
  expect(await client.call('GET', '/me/manifest')).toEqual(none);
  expect(await client.call('POST', '/me/downloads', { attempts: [answer.id], drafts: [] })).toEqual(
    none,
  );
  await client.call('POST', '/me/work', { attempts: [{ ...answer, hints: 9 }], drafts: [] });
  expect(
    await real.client.call('POST', '/me/downloads', { attempts: [answer.id], drafts: [] }),
  ).toEqual({ attempts: [answer], drafts: [] });
});

test('a withdrawn link loses its open stream too', async () => {
  const { room, as, tokens } = await twoClasses();
  const stream = watch(as(tokens.assistant), `${room.path}/events`);
  await expect.poll(() => stream.state, { timeout: 20_000 }).toBe('live');
  const [assistant] = (await room.teacher.call<Overview>('GET', room.path)).assistants;
  await room.teacher.call('DELETE', `${room.path}/assistants/${assistant!.id}`);
  await expect.poll(() => stream.state, { timeout: 20_000 }).toBe('signed-out');
});

test('the database holds no token, and only its owner can read it', async () => {
  const { folder, tokens } = await twoClasses();
  const files = readdirSync(folder).filter((name) => name.startsWith('class.db'));
  const bytes = Buffer.concat(files.map((name) => readFileSync(join(folder, name))));
  expect(bytes.includes('Learner One')).toBe(true);
  expect(Object.values(tokens).filter((token) => token && bytes.includes(token))).toEqual([]);
  if (process.platform === 'win32') return;
  expect(files.map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual(
    files.map(() => 0o600),
  );
});

test('the database cannot be downloaded, or be put where it could', async () => {
  const { port, folder } = await testServer();
  // `fetch` would tidy these paths before sending them.
  const status = (path: string) =>
    new Promise((resolve) =>
      get({ host: '127.0.0.1', port, path, agent: false }, (response) =>
        resolve(response.resume().statusCode),
      ),
    );
  expect(await status('/class/')).toBe(200);
  for (const path of [
    '/class.db',
    '/../class.db',
    '/%2e%2e/class.db',
    '/..%2fclass.db',
    '/class/..%5c..%5cclass.db-wal',
    `/${folder}/class.db`,
  ]) {
    expect(await status(path), path).toBeOneOf([400, 404]);
  }

  const site = join(folder, 'site');
  symlinkSync(site, join(folder, 'alias'), 'junction');
  await expect(testServer({ site, dbPath: join(site, 'class', 'data.db') })).rejects.toThrow(
    'anyone can download',
  );
  expect(() => assertNotServed(join(folder, 'alias', 'data.db'), site)).toThrow(
    'anyone can download',
  );
  expect(() => assertNotServed(join(folder, 'site.db'), site)).not.toThrow();
});
