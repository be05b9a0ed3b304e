import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { CLI, runClassProcess, writeSmallSite } from '../../tests/support/class-process.ts';
import { openClass } from '../../tests/support/class-room.ts';
import { temporaryFolder } from '../../tests/support/temporary-folder.ts';
import type { Manifest } from '../classroom/protocol.ts';

function workplace() {
  const folder = temporaryFolder();
  const site = writeSmallSite(folder);
  return {
    folder,
    site,
    async start(db = 'tickwise-class.db') {
      const server = await runClassProcess([
        '--db',
        join(folder, db),
        '--site',
        site,
        '--port',
        '0',
      ]);
      onTestFinished(() => server.stop());
      return server;
    },
    run: (...args: string[]) =>
      spawnSync(process.execPath, [CLI, 'class', ...args], { cwd: folder, encoding: 'utf8' }),
  };
}

test('after kill -9 under load, every acknowledged answer is there', async () => {
  const { start } = workplace();
  let server = await start();
  const room = await openClass(server.as, server.token);
  const learners = await Promise.all(
    Array.from({ length: 20 }, (_, index) => room.join(`Learner ${index}`)),
  );
  const acknowledged = new Set<string>();

  for (const total of [200, 500]) {
    const { as, stop } = server;
    await Promise.allSettled(
      learners.map(async ({ token }) => {
        // Each goes on until the kill cuts it off.
        for (;;) {
          const answer = attempt();
          await as(token).call('POST', '/me/work', { attempts: [answer], drafts: [] });
          if (acknowledged.add(answer.id).size === total) void stop('SIGKILL');
        }
      }),
    );
    expect(acknowledged.size).toBeGreaterThanOrEqual(total);
    server = await start();
    const manifests = await Promise.all(
      learners.map(({ token }) => server.as(token).call<Manifest>('GET', '/me/manifest')),
    );
    const stored = new Set(manifests.flatMap(({ attempts }) => attempts));
    expect([...acknowledged].filter((id) => !stored.has(id))).toEqual([]);
  }
});

test('a backup and a recovered link are one command each, while the server runs', async () => {
  const { start, run, folder, site } = workplace();
  const server = await start();
  expect(server.output()).toContain('Listening on 127.0.0.1');
  const room = await openClass(server.as, server.token);
  const learner = await room.join('Learner One');
  const answer = attempt();
  await learner.client.call('POST', '/me/work', { attempts: [answer], drafts: [] });

  expect(run('backup', 'copy.db').status).toBe(0);
  expect(run('backup', 'copy.db').stderr).toContain('exists already');
  expect(run('backup', join(site, 'copy.db')).stderr).toContain('anyone can download');
  const copy = readFileSync(join(folder, 'copy.db'));
  expect(run('backup', 'copy-of-copy.db', '--db', 'copy.db').status).toBe(0);
  expect(readFileSync(join(folder, 'copy.db')).equals(copy)).toBe(true);
  const restored = await start('copy.db');
  expect((await restored.as(learner.token).call<Manifest>('GET', '/me/manifest')).attempts).toEqual(
    [answer.id],
  );
  // With a class to protect, no link is printed.
  expect(restored.output()).not.toContain('key=');

  const [url, token] = run('link').stdout.trim().split('#key=');
  expect(url).toBe(`http://localhost:${server.port}/class/teach/`);
  await expect(room.teacher.call('GET', room.path)).rejects.toMatchObject({ status: 401 });
  expect(await server.as(token).call('GET', room.path)).toMatchObject({ code: room.code });
  expect(server.output()).not.toContain(learner.token);

  expect(run('--site', site, '--port', String(server.port)).stderr).toContain('it is in use');
});

test.each([
  [['link'], 'tickwise-class.db does not exist'],
  [['--site', '.'], 'anyone can download'],
  [['--site', 'missing'], 'holds no built course'],
  [['--public-url', 'class.example.edu'], 'Give a plain address'],
])('%j is refused by its cause', (args, cause) => {
  const { status, stderr } = workplace().run(...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
