// A loopback stand-in for WebContainer's hosted frame. The real client library talks to it, and it
// runs real Node processes behind an imitation of a terminal.
import { serve } from '@hono/node-server';
import type { BrowserContext, Page } from '@playwright/test';
import { Hono } from 'hono';
import { stream } from 'hono/streaming';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nodeBinary } from '../../scripts/node.mjs';
import { DELIVERIES, type Fault, type Send } from './webcontainer-faults.ts';

export interface StandInOptions {
  /** `late` waits for `finishBoot()`. */
  boot?: 'never' | 'late';
  fault?: Fault;
}

export interface StandIn {
  /** The address of each frame that the client has asked for. */
  boots: URL[];
  /** The entry file of each program it has run, the adapter's self-test aside. */
  runs: string[];
  teardowns: number;
  finishBoot(): void;
  close(): Promise<void>;
}

const SCRIPTS = {
  '/frame.js': new URL('./webcontainer-frame.js', import.meta.url),
  '/comlink.js': new URL('./vendor/index.js', import.meta.resolve('@webcontainer/api')),
};

/** The client's wire format for a tree of files. */
function writeTree(path: string, node: any): void {
  if (node.f) return writeFileSync(path, node.f.c);
  mkdirSync(path, { recursive: true });
  for (const [name, child] of Object.entries(node.d)) writeTree(join(path, name), child);
}

/** Points the page's WebContainer client at a new stand-in. Call it before `goto`. */
export async function useStandIn(
  page: Page | BrowserContext,
  { boot, fault }: StandInOptions = {},
): Promise<StandIn> {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'stand-in-')));
  const processes = new Map<string, ChildProcess>();
  const booted = Promise.withResolvers<void>();
  if (!boot) booted.resolve();

  async function run({ id, args, cwd: folder, env }: any, send: Send): Promise<void> {
    if (args.at(-1) !== './self-test.cjs') {
      standIn.runs.push(args.at(-1).slice(2));
      if (fault === 'hangs') return new Promise(() => {});
    }
    if (fault === 'no-require' && args.includes('--require')) args.unshift('--no-such-option');
    const child = spawn('/bin/sh', ['-c', 'exec "$0" "$@" 2>&1', nodeBinary(22), ...args], {
      cwd: join(cwd, folder),
      env,
    });
    processes.set(id, child);
    const deliver = fault && DELIVERIES[fault];
    let held = '';
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const text = chunk.replaceAll('\n', '\r\n');
      if (deliver) held += text;
      else send({ text });
    });
    const [code] = await once(child, 'close');
    if (deliver) await deliver(held, code ?? 137, send);
    else send({ exit: code ?? 137 });
  }

  const app = new Hono()
    .use(async (c, next) => {
      // It runs whatever it is sent, so it takes orders only from its own frame.
      if (c.req.method === 'POST' && c.req.header('origin') !== origin) return c.body(null, 403);
      c.header('Cross-Origin-Embedder-Policy', 'require-corp');
      c.header('Cross-Origin-Resource-Policy', 'cross-origin');
      await next();
    })
    .get('/headless', (c) => {
      standIn.boots.push(new URL(c.req.url));
      return c.html('<!doctype html><script type="module" src="/frame.js"></script>');
    })
    .post('/boot', (c) => booted.promise.then(() => c.json({ cwd })))
    .post('/mount', async (c) => c.json(writeTree(cwd, await c.req.json()) ?? null))
    .post('/rm', async (c) => {
      rmSync(join(cwd, (await c.req.json<{ path: string }>()).path), {
        recursive: true,
        force: true,
      });
      return c.body(null);
    })
    .post('/run', async (c) => {
      const request = await c.req.json();
      return stream(c, (body) => run(request, (it) => void body.writeln(JSON.stringify(it))));
    })
    .post('/kill', async (c) => {
      if (fault !== 'unkillable')
        processes.get((await c.req.json<{ id: string }>()).id)?.kill('SIGKILL');
      return c.body(null);
    })
    .post('/teardown', (c) => {
      standIn.teardowns++;
      return fault === 'unkillable' ? new Promise<never>(() => {}) : c.body(null);
    });
  for (const [path, file] of Object.entries(SCRIPTS)) {
    app.get(path, (c) => c.body(readFileSync(file), 200, { 'Content-Type': 'text/javascript' }));
  }

  const server = serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' }) as Server;
  await once(server, 'listening');
  const origin: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await page.addInitScript(
    (url) => Object.assign(globalThis, { WEBCONTAINER_API_IFRAME_URL: url }),
    origin,
  );

  const standIn: StandIn = {
    boots: [],
    runs: [],
    teardowns: 0,
    finishBoot: booted.resolve,
    async close() {
      for (const child of processes.values()) child.kill('SIGKILL');
      server.closeAllConnections();
      await once(server.close(), 'close');
      rmSync(cwd, { recursive: true, force: true });
    },
  };
  return standIn;
}

/** Sets the learner's own switch, so that a spec which is not about WebContainer never boots it. */
export async function keepWebContainerOff(page: Page | BrowserContext): Promise<void> {
  await page.addInitScript(() => {
    try {
      localStorage.setItem('tickwise-webcontainer', 'off');
    } catch {
      // The sandbox's frame has no storage.
    }
  });
}
