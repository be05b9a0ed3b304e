import { expect, test } from 'vitest';
import { QUESTION } from '../../tests/support/class-process.ts';
import { testServer, watch } from '../../tests/support/class-server.ts';
import type { LearnerHome, Pulse, Room, StaffRound, Stage } from '../classroom/protocol.ts';

const PATIENT = { timeout: 20_000 };

async function liveRound() {
  const { room } = await testServer();
  const learners = [
    await room.join('Learner One'),
    await room.join('Learner Two'),
    await room.join('Learner Three'),
  ];
  const path = `${room.path}/round`;
  const { id } = await room.teacher.call<StaffRound>('POST', path, QUESTION);
  return {
    room,
    learners,
    move: (stage: Stage) =>
      room.teacher.call<StaffRound | null>('PATCH', path, { round: id, stage }),
    vote: (learner: number, ballot: number, lines: string[]) =>
      learners[learner]!.client.call('PUT', '/me/vote', { round: id, ballot, lines }),
  };
}

test('the room votes twice, and sees nothing until the reveal, which names nobody', async () => {
  const { room, learners, move, vote } = await liveRound();
  const learner = watch<Room>(learners[0]!.client, '/me/events');
  const staff = watch<Pulse>(room.teacher, `${room.path}/events`);
  await vote(0, 1, ['a']);
  await vote(0, 1, ['b', 'a']);
  await vote(1, 1, ['b ', '', 'a']);
  await vote(2, 1, ['a', 'b']);
  await expect
    .poll(() => staff.events.at(-1), PATIENT)
    .toMatchObject({ online: 1, round: { votes: [3, 0] } });
  expect(await move('discuss')).not.toHaveProperty('tallies');
  expect(await move('revote')).not.toHaveProperty('tallies');
  await vote(0, 2, ['a', 'b']);
  await vote(2, 2, ['a', 'b']);
  expect(
    JSON.stringify([learner.events, await learners[0]!.client.call('GET', '/me')]),
  ).not.toMatch(/stdout|result|passed/);

  const revealed = await move('reveal');
  expect(revealed!.tallies).toEqual([
    { lines: ['a', 'b'], right: true, votes: [1, 2] },
    { lines: ['b', 'a'], right: false, votes: [2, 0] },
  ]);
  await expect
    .poll(() => learner.events.at(-1)!.round!.result, PATIENT)
    .toMatchObject({ right: [1, 2], votes: [3, 2] });
  expect(await room.submissions()).toEqual([]);
});

test('a vote counts only while its ballot is open, and a round only goes forward', async () => {
  const { learners, move, vote } = await liveRound();
  await expect(vote(0, 2, ['a'])).rejects.toThrow('closed');
  await expect(vote(0, 1, [' '])).rejects.toThrow('at least one line');
  await vote(0, 1, ['a']);
  await move('discuss');
  expect((await move('discuss'))!.stage).toBe('discuss');
  await expect(vote(1, 1, ['a'])).rejects.toThrow('closed');
  await expect(move('vote')).rejects.toThrow('cannot go back');
  expect(await move('ended')).toBeNull();
  await expect(vote(1, 1, ['a'])).rejects.toThrow('round is over');
  expect((await learners[0]!.client.call<LearnerHome>('GET', '/me')).votes).toEqual([]);
});
