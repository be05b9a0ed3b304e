// The class server on loopback, with 500 learners connected. The load comes from this process.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { followClass } from '../src/classroom/feed.ts';
import type { Ballot, Room, StaffRound, Stage } from '../src/classroom/protocol.ts';
import { attempt } from '../tests/support/attempts.ts';
import { QUESTION, runClassProcess, writeSmallSite } from '../tests/support/class-process.ts';
import { openClass } from '../tests/support/class-room.ts';
import { report, timeMs } from './support/measure.ts';

const LEARNERS = 500;
const ANSWERS_EACH = 200;

const folder = mkdtempSync(join(tmpdir(), 'tickwise-bench-'));
const server = await runClassProcess(
  ['--db', join(folder, 'class.db'), '--site', writeSmallSite(folder), '--port', '0'],
  ['--import', new URL('support/loop-probe.ts', import.meta.url).href],
);
const stops: (() => void)[] = [];

async function until(holds: () => boolean): Promise<void> {
  const deadline = Date.now() + 60_000;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(`The server stopped answering.\n${server.output()}`);
    await sleep(2);
  }
}

async function loopDelay(): Promise<{ p99: number; max: number }> {
  const readings = (): RegExpExecArray[] => [
    ...server.output().matchAll(/loop delay (\S+) (\S+)\n/g),
  ];
  const count = readings().length;
  server.signal('SIGUSR2');
  await until(() => readings().length > count);
  const [, p99, max] = readings()[count] ?? [];
  return { p99: Number(p99), max: Number(max) };
}

async function phase(work: string, run: () => Promise<unknown>, atMost?: number): Promise<void> {
  await loopDelay();
  const value = await timeMs(run);
  const { p99, max } = await loopDelay();
  report({ work, value, unit: 'ms', atMost });
  report({ work: '  the server’s loop delay, p99', value: p99, unit: 'ms', atMost: 50 });
  report({ work: '  and its longest', value: max, unit: 'ms' });
}

try {
  const room = await openClass(server.as, server.token);
  const names = Array.from({ length: LEARNERS }, (_, index) => `Learner ${index}`);
  const learners = await pLimit(50).map(names, (name) => room.join(name));
  const stages = new Map<string, Stage | undefined>();
  let errors = 0;
  for (const { id, client } of learners) {
    const onRoom = ({ round }: Room): void => void stages.set(id, round?.stage);
    stops.push(
      client.follow('/me/events', onRoom, (state) => (errors += Number(state !== 'live'))),
    );
  }
  stops.push(followClass(room.teacher, room.id, 'round', () => undefined));
  await until(() => stages.size === LEARNERS);

  const path = `${room.path}/round`;
  let round = '';
  const everyoneSees = (stage: Stage): Promise<void> =>
    until(() => [...stages.values()].every((seen) => seen === stage));
  const move = async (stage: Stage): Promise<StaffRound> => {
    const moved = await room.teacher.call<StaffRound>('PATCH', path, { round, stage });
    await everyoneSees(stage);
    return moved;
  };
  const vote = (ballot: Ballot, overMs: number): Promise<unknown> =>
    Promise.all(
      learners.map(async ({ client }, index) => {
        await sleep((overMs * index) / LEARNERS);
        const lines = index % 3 ? ['a', 'b'] : ['b', `a${index % 50}`];
        await client.call('PUT', '/me/vote', { round, ballot, lines }).catch(() => errors++);
      }),
    );

  await phase('A new round reaches 500 learners', async () => {
    round = (await room.teacher.call<StaffRound>('POST', path, QUESTION)).id;
    await everyoneSees('vote');
  });
  await phase('500 vote, spread over four seconds', () => vote(1, 4_000), 5_000);
  await move('revote');
  await phase('500 vote in the same instant', () => vote(2, 0), 5_000);
  const { tallies = [] } = await move('reveal');
  const counted = tallies.reduce((sum, { votes }) => sum + votes[0] + votes[1], 0);
  report({
    work: 'Failed requests, dropped streams and missing votes',
    value: errors + 2 * LEARNERS - counted,
    unit: '',
    atMost: 0,
  });

  const batches = learners.flatMap((learner) =>
    Array.from({ length: ANSWERS_EACH / 100 }, () => learner),
  );
  await phase('500 bring 200 earlier answers each, ten at a time', () =>
    pLimit(10).map(batches, ({ client }) =>
      client.call('POST', '/me/work', {
        attempts: Array.from({ length: 100 }, () => attempt()),
        drafts: [],
      }),
    ),
  );
  await phase('A dashboard fetches those 100,000 answers', async () => {
    let held = 0;
    stops.push(
      followClass(
        room.teacher,
        room.id,
        'work',
        ({ work }) => (held = [...work.values()].flat().length),
      ),
    );
    await until(() => held === LEARNERS * ANSWERS_EACH);
  });
} finally {
  for (const stop of stops) stop();
  await server.stop();
  rmSync(folder, { recursive: true });
}
