import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { testServer, watch } from '../../tests/support/class-server.ts';
import type { LearnerHome, Manifest, Room } from '../classroom/protocol.ts';

const draft = (at: number, code: string) => ({
  exercise: 'sum-in-pieces',
  device: 'laptop',
  at,
  code,
  hints: 0,
  solutionViewed: false,
});
const PATIENT = { timeout: 20_000 };

test('a reissued link opens the same work, and ends the old link and its stream', async () => {
  const { room, as } = await testServer();
  const { id, client } = await room.join('Learner One');
  const answer = attempt();
  await client.call('POST', '/me/work', { attempts: [answer], drafts: [] });
  const stream = watch<Room>(client, '/me/events');
  await expect.poll(() => stream.state, PATIENT).toBe('live');

  const { token } = await room.teacher.call<{ token: string }>(
    'POST',
    `${room.path}/learners/${id}/link`,
  );
  await expect(client.call('GET', '/me')).rejects.toMatchObject({ status: 401 });
  await expect.poll(() => stream.state, PATIENT).toBe('signed-out');
  expect((await as(token).call<Manifest>('GET', '/me/manifest')).attempts).toEqual([answer.id]);
});

test('a merge keeps every answer once, the later draft and only the kept link', async () => {
  const { room } = await testServer();
  const kept = await room.join('Learner One', { email: 'one@example.edu' });
  const duplicate = await room.join('L. One', { studentId: '501' });
  const [shared, first, second] = [attempt(), attempt(), attempt()];
  await kept.client.call('POST', '/me/work', {
    attempts: [shared, first],
    drafts: [draft(1, 'earlier')],
  });
  await duplicate.client.call('POST', '/me/work', {
    attempts: [shared, second],
    drafts: [draft(2, 'later')],
  });

  await room.teacher.call('POST', `${room.path}/learners/${kept.id}/merge`, {
    duplicate: duplicate.id,
  });
  expect((await room.submissions()).map(({ learner, attempt }) => [learner, attempt.id])).toEqual(
    [shared, first, second].map(({ id }) => [kept.id, id]),
  );
  expect(
    await kept.client.call('POST', '/me/downloads', {
      attempts: [],
      drafts: ['laptop/sum-in-pieces'],
    }),
  ).toMatchObject({ drafts: [{ code: 'later' }] });
  expect((await kept.client.call<LearnerHome>('GET', '/me')).learner).toMatchObject({
    name: 'Learner One',
    email: 'one@example.edu',
    studentId: '501',
  });
  await expect(duplicate.client.call('GET', '/me')).rejects.toMatchObject({ status: 401 });
  await expect(
    room.teacher.call('POST', `${room.path}/learners/${kept.id}/merge`, { duplicate: kept.id }),
  ).rejects.toMatchObject({ status: 400 });
});

test('removing a learner, or a class, leaves no byte of them in the files', async () => {
  const { room, folder } = await testServer();
  const inFiles = (text: string) =>
    readdirSync(folder).some(
      (name) => name.startsWith('class.db') && readFileSync(join(folder, name)).includes(text),
    );
  const ids = [];
  for (const name of ['first-learner', 'second-learner']) {
    const { id, client } = await room.join(name);
    const answer = attempt({
      exercise: 'sum-in-pieces',
      answer: { kind: 'fix', code: `// ${name}` },
    });
    await client.call('POST', '/me/work', { attempts: [answer], drafts: [draft(1, name)] });
    ids.push(id);
  }
  await room.teacher.call('DELETE', `${room.path}/learners/${ids[0]}`);
  expect([inFiles('first-learner'), inFiles('second-learner')]).toEqual([false, true]);
  await room.teacher.call('DELETE', room.path);
  expect(inFiles('second-learner')).toBe(false);
});

test('assignments reach an open page, and a due date can be taken off again', async () => {
  const { room } = await testServer();
  const stream = watch<Room>((await room.join('Learner One')).client, '/me/events');
  for (const due of [1_800_000_000_000, null]) {
    const assignments = [{ item: 'exam', due }];
    await room.teacher.call('PATCH', room.path, { assignments });
    await expect
      .poll(() => stream.events.at(-1), PATIENT)
      .toEqual({ name: 'Test class', count: 'completion', assignments, round: null });
  }
});
