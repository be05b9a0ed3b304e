import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { testServer } from '../../tests/support/class-server.ts';
import { Unreachable, type ClassClient } from '../classroom/client.ts';
import { followClass, NO_CLASS } from '../classroom/feed.ts';
import { CLASS_LIMITS } from '../classroom/protocol.ts';
import { Sync } from '../classroom/sync.ts';
import { emptyProgress, mergeProgress, type Progress } from '../progress/index.ts';
import { PLAYGROUND, type Attempt } from '../schemas/index.ts';

type Fault = 'none' | 'request lost' | 'reply lost';

function device(client: ClassClient) {
  const local = {
    progress: emptyProgress(),
    fault: 'none' as Fault,
    merge: (incoming: Partial<Progress>) =>
      (local.progress = mergeProgress(local.progress, incoming)),
  };
  async function call<Reply>(method: string, path: string, body?: unknown) {
    if (local.fault === 'request lost') throw new Unreachable();
    const reply = await client.call<Reply>(method, path, body);
    if (local.fault === 'reply lost' && method === 'POST') throw new Unreachable();
    return reply;
  }
  return Object.assign(local, { sync: new Sync({ call }, local) });
}

test('two devices and the server end alike, whatever is lost on the way', async () => {
  const { room } = await testServer();
  const step = fc.record({
    on: fc.constantFrom(0, 1),
    does: fc.constantFrom('answer', 'draft', 'sync', 'compare'),
    fault: fc.constantFrom<Fault>('none', 'request lost', 'reply lost'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
      const { id, client } = await room.join('Learner One');
      const devices = [device(client), device(client)];
      let all = emptyProgress();
      for (const [at, { on, does, fault }] of steps.entries()) {
        const one = Object.assign(devices[on]!, { fault });
        const made = {
          attempts: does === 'answer' ? [attempt()] : [],
          drafts:
            does === 'draft'
              ? [
                  {
                    exercise: 'a',
                    device: `d${on}`,
                    at,
                    code: `v${at}`,
                    hints: 0,
                    solutionViewed: false,
                  },
                ]
              : [],
        };
        one.merge(made);
        all = mergeProgress(all, made);
        if (does === 'sync' || does === 'compare')
          await one.sync.run(does === 'compare').catch(() => undefined);
      }
      for (const one of [...devices, ...devices])
        await Object.assign(one, { fault: 'none' }).sync.run(true);
      expect(devices.map(({ progress }) => progress)).toEqual([all, all]);
      const stored = (await room.submissions()).filter(({ learner }) => learner === id);
      expect(stored.map(({ attempt }) => attempt.id).sort()).toEqual(
        all.attempts.map(({ id }) => id).sort(),
      );
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('a long history goes up and comes down in batches, and again after the server has lost it', async () => {
  const { room, db } = await testServer();
  const { client } = await room.join('Learner One');
  const [laptop, phone] = [device(client), device(client)];
  laptop.merge({ attempts: Array.from({ length: 1_250 }, () => attempt()) });
  await laptop.sync.run();
  await phone.sync.run();
  expect(phone.progress).toEqual(laptop.progress);

  // As after restoring last night's backup.
  db.run('DELETE FROM attempts WHERE seq > 1000');
  await phone.sync.run(true);
  expect(await room.submissions()).toHaveLength(1_250);
});

test('a damaged or oversized record is reported and holds up no other; the playground stays at home', async () => {
  const { room } = await testServer();
  const laptop = device((await room.join('Learner One')).client);
  const good = attempt();
  const huge = attempt({
    answer: { kind: 'predict', lines: Array<string>(1_000).fill('語'.repeat(2_000)) },
  });
  const playground = {
    exercise: PLAYGROUND,
    at: 1,
    code: 'private',
    hints: 0,
    solutionViewed: false,
  };
  laptop.merge({ attempts: [attempt({ score: 7 }), huge, good], drafts: [playground] });
  await laptop.sync.run();
  expect([...laptop.sync.refusals].sort()).toEqual([
    expect.stringContaining('score'),
    expect.stringContaining('too large'),
  ]);
  expect((await room.submissions()).map(({ attempt }) => attempt.id)).toEqual([good.id]);
  expect(laptop.sync.waiting).toEqual({ attempts: [], drafts: [] });
});

test('a learner who has filled their share of the disk is told so', async () => {
  const { room, db } = await testServer();
  const laptop = device((await room.join('Learner One')).client);
  db.run('UPDATE learners SET bytes = ?', CLASS_LIMITS.bytesPerLearner - 10);
  laptop.merge({ attempts: [attempt()] });
  await laptop.sync.run();
  expect([...laptop.sync.refusals]).toEqual(['Your work is over the class’s limit of 20 MB.']);
  expect(await room.submissions()).toEqual([]);
});

test('a dashboard follows new answers, regraded ones and merges, and holds each once', async () => {
  const { room } = await testServer();
  const [one, two] = [await room.join('Learner One'), await room.join('Learner Two')];
  let state = NO_CLASS;
  onTestFinished(followClass(room.teacher, room.id, 'work', (next) => (state = next)));
  const graders = () =>
    [one, two].map(({ id }) => state.work.get(id)?.map(({ gradedBy }) => gradedBy));
  const send = (client: ClassClient, answer: Attempt) =>
    client.call('POST', '/me/work', { attempts: [answer], drafts: [] });

  await send(one.client, attempt());
  await send(two.client, attempt({ exercise: 'puzzle:ticks:1:7' }));
  await expect.poll(graders, { timeout: 20_000 }).toEqual([['server'], ['server']]);
  await room.teacher.call('POST', `${room.path}/learners/${one.id}/merge`, { duplicate: two.id });
  await expect.poll(graders, { timeout: 20_000 }).toEqual([['server', 'server'], undefined]);
});

test.each(['playground', 'playground-latency'])(
  'an exercise named %s is sent',
  async (exercise) => {
    const { room } = await testServer();
    const laptop = device((await room.join('Learner One')).client);
    laptop.merge({ attempts: [attempt({ exercise })] });
    await laptop.sync.run();
    expect(await room.submissions()).toMatchObject([{ attempt: { exercise } }]);
  },
);
