// `tickwise class` as a process of its own, for tests and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { ROOT } from '../../scripts/package.mjs';
import { ClassClient } from '../../src/classroom/client.ts';
import { API_PATH, type Question } from '../../src/classroom/protocol.ts';
import type { Orders } from '../../src/trace/index.ts';

export const CLI = join(ROOT, 'bin', 'tickwise.mjs');

/** What `attempt()` answers, as the only possible order. */
export const ORDERS: Orders = {
  complete: true,
  orders: [{ stdout: ['a', 'b'], exitCode: 0, jitterMs: 0, schedule: [] }],
};

export const QUESTION: Question = {
  title: 'Two lines',
  prompt: 'In what order?',
  listings: [{ name: 'main.cjs', code: "console.log('a');\nconsole.log('b');" }],
  choices: ['b', 'a'],
  orders: ORDERS,
  subject: { files: {}, entry: 'main.cjs' },
};

/** The least of a built site that the server needs: a page, a prediction and a fix. */
export function writeSmallSite(folder: string): string {
  const site = join(folder, 'site');
  for (const part of ['class', 'exercises']) mkdirSync(join(site, part), { recursive: true });
  writeFileSync(join(site, 'class', 'index.html'), '<h1>Class</h1>');
  for (const exercise of [
    { id: 'tick-first', kind: 'predict', orders: ORDERS },
    { id: 'sum-in-pieces', kind: 'fix' },
  ]) {
    writeFileSync(join(site, 'exercises', `${exercise.id}.json`), JSON.stringify(exercise));
  }
  return site;
}

export interface ClassProcess {
  port: number;
  /** From the printed link, when one was printed. */
  token: string | undefined;
  output: () => string;
  as: (token?: string) => ClassClient;
  signal: (signal: NodeJS.Signals) => void;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

export async function runClassProcess(
  args: string[],
  nodeArgs: string[] = [],
): Promise<ClassProcess> {
  const child = spawn(process.execPath, [...nodeArgs, CLI, 'class', ...args], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close');
  let output = '';
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        if (/class\/teach\/.*\n/.test(output)) resolve();
      });
    }
    void closed.then(() => reject(new Error(output)));
  });
  const port = Number(/port (\d+)/.exec(output)?.[1]);
  return {
    port,
    token: /#key=(\S+)/.exec(output)?.[1],
    output: () => output,
    as: (token) => new ClassClient(`http://127.0.0.1:${port}${API_PATH}`, token),
    signal: (signal) => void child.kill(signal),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await closed;
    },
  };
}

/** A port that was free a moment ago, for a server whose address must be known beforehand. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
