import { expect, test } from 'vitest';
import { openClass } from '../../tests/support/class-room.ts';
import { testServer } from '../../tests/support/class-server.ts';
import { API_PATH, CLASS_LIMITS, type LearnerHome, type Overview } from '../classroom/protocol.ts';
import { serverUrls } from './server-urls.ts';

const learner = { name: 'Learner One', email: 'one@example.edu' };

test('a code works as people type it, until it is changed or the class is closed', async () => {
  const { room, as } = await testServer();
  const join = (code: string) => as().call('POST', '/join', { code, learner });
  await join(` ${room.code.slice(0, 3).toLowerCase()}-${room.code.slice(3)} `);
  await room.teacher.call('PATCH', room.path, { open: false });
  await expect(join(room.code)).rejects.toThrow('closed to new learners');
  await room.teacher.call('PATCH', room.path, { open: true });
  await room.teacher.call('POST', `${room.path}/code`);
  await expect(join(room.code)).rejects.toThrow('No class has that code');
  await expect(join(room.invitation)).rejects.toThrow('No class has that code');
  expect((await room.teacher.call<Overview>('GET', room.path)).learners).toMatchObject([learner]);
});

test.each([
  [{ name: ' ', email: 'one@example.edu' }, 'Give a name.'],
  [{ name: 'Learner One', email: '', studentId: ' ' }, 'Give an email address or a student id.'],
  [{ name: 'Learner One', email: 'one.example.edu' }, 'Check the email address.'],
  [{ name: 'x'.repeat(201), studentId: '1' }, 'Keep it to 200 characters.'],
])('%#: a form that is filled in wrongly is told what to change', async (given, message) => {
  const { room, as } = await testServer();
  await expect(
    as().call('POST', '/join', { code: room.code, learner: given }),
  ).rejects.toMatchObject({ status: 400, message });
});

test('a name stays text, on one line', async () => {
  const { room } = await testServer();
  const { client } = await room.join(`<b>O'Learner</b>");\n\u202EDROP TABLE learners; --`, {
    studentId: '1',
  });
  expect((await client.call<LearnerHome>('GET', '/me')).learner.name).toBe(
    `<b>O'Learner</b>"); DROP TABLE learners; --`,
  );
});

async function guessing(publicUrl?: string) {
  const server = await testServer({ publicUrl });
  const ask = async (code: string, from: string) => {
    const init = {
      method: 'POST',
      body: JSON.stringify({ code }),
      headers: { 'X-Forwarded-For': from },
    };
    const response = await fetch(`${server.origin}${API_PATH}/invitation`, init);
    await response.body?.cancel();
    return response.status;
  };
  const exhaust = async (from: (index: number) => string) => {
    const statuses = [];
    for (let index = 0; index < 40; index++) statuses.push(await ask(`00000${index}`, from(index)));
    return statuses;
  };
  return { ...server, ask, exhaust };
}

test('guessing is cut off, while the room behind the same address can still join', async () => {
  const { room, as, token, ask, exhaust } = await guessing('https://class.example.edu/');
  const [other, third] = [await openClass(as, token), await openClass(as, token)];
  const address = '192.0.2.1';
  expect(await ask(room.code, address)).toBe(200);
  const statuses = await exhaust(() => address);
  expect([statuses[0], statuses.at(-1)]).toEqual([404, 429]);

  expect(await ask(room.code, address)).toBe(200);
  // A lucky guess is answered like any other.
  expect(await ask(other.code, address)).toBe(429);
  expect(await ask(other.code, '192.0.2.2')).toBe(200);
  // One scan of the QR code lets the rest of that room type the code.
  expect(await ask(third.invitation, address)).toBe(200);
  expect(await ask(third.code, address)).toBe(200);
});

test('a guesser gains nothing by naming other addresses', async () => {
  expect((await (await guessing()).exhaust((index) => `192.0.2.${index}`)).at(-1)).toBe(429);
  const proxied = await guessing('https://class.example.edu/');
  expect((await proxied.exhaust((index) => `192.0.2.${index}, 198.51.100.1`)).at(-1)).toBe(429);
  expect((await proxied.exhaust((index) => `2001:db8::${index + 1}`)).at(-1)).toBe(429);
});

test('a body that is too large, declared or not, or is no JSON, is refused by its cause', async () => {
  const { origin } = await testServer();
  const post = async (body: BodyInit) => {
    const response = await fetch(`${origin}${API_PATH}/join`, {
      method: 'POST',
      body,
      duplex: 'half',
    } as RequestInit);
    return [response.status, ((await response.json()) as { refusal: string }).refusal];
  };
  const large = ' '.repeat(CLASS_LIMITS.bodyBytes + 1);
  expect(await post(large)).toEqual([413, 'The request is over the limit of 64 kB.']);
  expect(await post(new Blob([large]).stream())).toEqual([
    413,
    'The request is over the limit of 64 kB.',
  ]);
  expect(await post('{')).toEqual([400, 'The request’s body is not JSON.']);
});

test('on a local network, the instructor’s link stays on this machine', () => {
  expect(serverUrls('0.0.0.0', 4321).instructorUrl).toBe('http://localhost:4321/');
  expect(serverUrls('::1', 4321).siteUrl).toBe('http://[::1]:4321/');
});
