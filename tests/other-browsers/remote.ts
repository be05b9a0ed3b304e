// Playwright drives only its own builds of Firefox and WebKit. So the browser is simply started on
// a page that asks for functions to run, which works alike in all three.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { spawn } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SITE_HEADERS } from '../../src/server/static-site.ts';
import { BROWSERS } from './browsers.ts';

const PAGE = `<!doctype html>
<iframe style="width: 1280px; height: 800px"></iframe>
<script type="module" src="/page.js"></script>
<script type="module">
  import * as learner from '/learner.js';
  for (let reply = {}; ; ) {
    const body = JSON.stringify(reply);
    const { name, args } = await (await fetch('/next', { method: 'POST', body })).json();
    reply = await learner[name](...args).then(
      (value) => ({ value }),
      (error) => ({ error: String(error) }),
    );
  }
</script>`;

/** Starts the browser with `files` served. `call` runs one of learner.js's functions in it. */
export async function openBrowser(name: string, files: Hono) {
  const mail = new EventEmitter();
  const replies = on(mail, 'reply');
  const app = new Hono()
    .get('/remote', (c) => c.html(PAGE, 200, SITE_HEADERS))
    .post('/next', async (c) => {
      const next = once(mail, 'call');
      mail.emit('reply', await c.req.json());
      return c.json((await next)[0]);
    })
    .route('/', files);
  const server = serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' });
  const proxy = createServer((_, response) => response.writeHead(403).end()).listen(0, '127.0.0.1');
  await Promise.all([once(server, 'listening'), once(proxy, 'listening')]);

  const profile = mkdtempSync(join(tmpdir(), `tickwise-${name}-`));
  const [command, ...args] = await BROWSERS[name]({
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/remote`,
    proxyPort: (proxy.address() as AddressInfo).port,
    profile,
  });
  const env = { PATH: process.env.PATH, HOME: profile };
  // Its own process group, since a browser is many processes.
  const browser = spawn(command, args, { env, detached: true, stdio: 'ignore' });
  const exited = once(browser, 'exit');
  const kill = () => browser.exitCode ?? browser.signalCode ?? process.kill(-browser.pid!);
  process.on('exit', kill);

  async function reply() {
    const timer = setTimeout(kill, 300_000);
    const gone = exited.then(() => [{ error: `${name} has ended, or stopped answering.` }]);
    const [{ value, error }] = await Promise.race([replies.next().then((it) => it.value), gone]);
    clearTimeout(timer);
    if (error) throw new Error(error);
    return value;
  }

  let last: Promise<unknown> = reply();
  await last;
  return {
    call(name: string, ...args: unknown[]): Promise<any> {
      const send = () => (mail.emit('call', { name, args }), reply());
      return (last = last.then(send, send));
    },
    async close() {
      kill();
      await exited;
      server.close();
      proxy.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
