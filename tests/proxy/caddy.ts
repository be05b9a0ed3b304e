// `npm run test:proxy`: the HTTPS recipe, taken from the manual, behind the Caddy on this machine.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { setDefaultCACertificates } from 'node:tls';
import { ROOT } from '../../scripts/package.mjs';
import { ClassClient } from '../../src/classroom/client.ts';
import { API_PATH, type Overview, type Room } from '../../src/classroom/protocol.ts';
import { attempt } from '../support/attempts.ts';
import { freePort, QUESTION, runClassProcess, writeSmallSite } from '../support/class-process.ts';
import { openClass } from '../support/class-room.ts';

async function eventually<Value>(get: () => Value | Promise<Value>): Promise<Value> {
  for (let tries = 0; ; tries++) {
    try {
      return await get();
    } catch (error) {
      if (tries === 300) throw error;
      await sleep(100);
    }
  }
}

/** Keeps Caddy on loopback, with certificates of its own that it installs nowhere. */
const LOOPBACK_ONLY = `{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
}`;

await test('a class works behind the manual’s Caddyfile', async (t) => {
  assert.ifError(
    spawnSync('caddy', ['version']).error &&
      new Error('Install Caddy first, for example with: apt install caddy'),
  );
  const folder = mkdtempSync(join(tmpdir(), 'tickwise-proxy-'));
  const [port, inner] = [await freePort(), await freePort()];
  const origin = `https://localhost:${port}`;
  const args = [
    '--db',
    join(folder, 'class.db'),
    '--site',
    writeSmallSite(folder),
    '--port',
    String(inner),
    '--public-url',
    origin,
  ];
  let server = await runClassProcess(args);

  const recipe = /```caddyfile\n([^`]+)```/.exec(
    readFileSync(join(ROOT, 'docs', 'class-server.md'), 'utf8'),
  )![1];
  const local = recipe
    .replace('node.example.edu {', `${origin} {\nlog`)
    .replace('4321', String(inner));
  writeFileSync(join(folder, 'Caddyfile'), `${LOOPBACK_ONLY}\n${local}`);
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  };
  const caddy = spawn('caddy', ['run'], { cwd: folder, env });
  let log = '';
  caddy.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
  t.after(async () => {
    await server.stop();
    if (caddy.kill('SIGKILL')) await once(caddy, 'close');
    rmSync(folder, { recursive: true });
  });
  const authority = await eventually(() =>
    readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'), 'utf8'),
  );
  setDefaultCACertificates([authority]);

  const as = (token?: string) => new ClassClient(origin + API_PATH, token);
  await eventually(() => as().call('GET', '/hello'));
  const { token } = server;
  const room = await openClass(as, token);
  const learner = await room.join('Learner One');

  await t.test('links carry the public address, and pages their isolation headers', async () => {
    assert.ok(server.output().includes(`${origin}/class/teach/#key=`));
    assert.equal((await room.teacher.call<Overview>('GET', room.path)).siteUrl, `${origin}/`);
    const page = await fetch(`${origin}/class`);
    assert.deepEqual([page.url, await page.text()], [`${origin}/class/`, '<h1>Class</h1>']);
    assert.equal(page.headers.get('Cross-Origin-Embedder-Policy'), 'require-corp');
  });

  await t.test('events are not held back, and resume after a restart', async (step) => {
    let seen: Room | undefined;
    step.after(
      learner.client.follow(
        '/me/events',
        (next: Room) => (seen = next),
        () => undefined,
      ),
    );
    await learner.client.call('POST', '/me/work', { attempts: [attempt()], drafts: [] });
    await eventually(() => assert.equal(seen?.round, null));
    await room.teacher.call('POST', `${room.path}/round`, QUESTION);
    await eventually(() => assert.equal(seen?.round?.stage, 'vote'));

    await server.stop();
    await assert.rejects(learner.client.call('GET', '/me'), /cannot be reached/);
    server = await runClassProcess(args);
    await room.teacher.call('PATCH', room.path, { name: 'Renamed' });
    await eventually(() => assert.equal(seen?.name, 'Renamed'));
    assert.equal((await room.submissions()).length, 1);
  });

  await t.test('wrong codes are limited by each caller’s own address', async () => {
    const guess = (localAddress: string, claimed: string) =>
      new Promise((resolve, reject) => {
        const options = {
          method: 'POST',
          localAddress,
          family: 4,
          agent: false,
          ca: authority,
          headers: { 'X-Forwarded-For': claimed },
        };
        request(`${origin}${API_PATH}/invitation`, options, (response) =>
          resolve(response.resume().statusCode),
        )
          .on('error', reject)
          .end('{"code":"000000"}');
      });
    for (let index = 0; index < 35; index++) await guess('127.0.0.2', `192.0.2.${index}`);
    assert.deepEqual(
      [await guess('127.0.0.2', '192.0.2.99'), await guess('127.0.0.3', '192.0.2.99')],
      [429, 404],
    );
  });

  await t.test('the proxy’s access log holds no token, code or invitation', () => {
    assert.ok(log.includes(`${API_PATH}/me/work`));
    for (const secret of [token!, learner.token, room.code, room.invitation])
      assert.ok(!log.includes(secret));
  });
});
