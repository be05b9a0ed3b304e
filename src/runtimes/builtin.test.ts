import { describe, expect, it, vi } from 'vitest';
import { createBuiltin } from './builtin.ts';
import type { ChannelListener } from './sandbox/connection.ts';
import { MEMORY_STOP } from './stops.ts';

const program = { entry: 'main.js', files: { 'main.js': '' } };
const line = { stream: 'stdout', text: 'so far' };
const trace = { runtime: 'builtin', lines: [line], exitCode: 0, longestBlockMs: 1 };
const result = (value: unknown) => ({ type: 'result', value });

/** A runtime whose sandbox gives the replies that `answer` returns for each call. */
function withSandbox(answer: (scripts: string[], listener: ChannelListener) => unknown[]) {
  const sandboxes: { scripts: string[]; closed: boolean }[] = [];
  const runtime = createBuiltin({
    keepWarm: false,
    loadScript: async (name) => `text of ${name}`,
    async open(listener) {
      const sandbox = { scripts: [] as string[], closed: false };
      const reply = (message: unknown) => listener.onMessage(JSON.stringify(message));
      sandboxes.push(sandbox);
      reply({ type: 'ready' });
      return {
        close: () => void (sandbox.closed = true),
        send(message) {
          const request = JSON.parse(message);
          if (request.type === 'script') sandbox.scripts.push(request.text);
          else answer(sandbox.scripts, listener).forEach(reply);
        },
      };
    },
  });
  return { runtime, sandboxes };
}

describe('the supervisor', () => {
  it('sends a missing library once, and starts the run again', async () => {
    const { runtime, sandboxes } = withSandbox((scripts) =>
      scripts.length
        ? [result(trace)]
        : [
            { type: 'lines', lines: [line] },
            { type: 'missing', library: 'fs' },
          ],
    );
    expect([await runtime.run(program), await runtime.run(program)]).toEqual([trace, trace]);
    expect(sandboxes).toEqual([{ scripts: ['text of libraries/fs'], closed: false }]);
  });

  it('downloads what every run needs without waiting for the sandbox to start', async () => {
    const loadScript = vi.fn(async () => '');
    const open = () => Promise.reject(new Error('no frame'));
    const likelyScripts = () => ['libraries/base'];
    const runtime = createBuiltin({ keepWarm: false, open, loadScript, likelyScripts });
    await expect(runtime.run(program)).rejects.toThrow('no frame');
    expect(loadScript.mock.calls).toEqual([['libraries/base']]);
  });

  it('gives up on a library that is asked for twice', async () => {
    const { runtime } = withSandbox(() => [{ type: 'missing', library: 'fs' }]);
    await expect(runtime.run(program)).rejects.toThrow('libraries/fs could not be loaded');
  });

  it('replaces a tainted sandbox, and sends the new one its job', async () => {
    const replies = [result(7), { type: 'tainted' }, result(8)];
    const { runtime, sandboxes } = withSandbox(() => [replies.shift()]);
    expect([await runtime.job('a', 1, Number), await runtime.job('a', 1, Number)]).toEqual([7, 8]);
    expect(sandboxes).toEqual([
      { scripts: ['text of jobs/a'], closed: true },
      { scripts: ['text of jobs/a'], closed: false },
    ]);
  });

  it('kills a silent sandbox, and never calls its search complete', async () => {
    const { runtime, sandboxes } = withSandbox(() => [{ type: 'lines', lines: [line] }]);
    const limits = { timeoutMs: 1 };
    const stop = { kind: 'timeout' };
    expect(await runtime.run(program, limits)).toMatchObject({ lines: [line], exitCode: 1, stop });
    expect(await runtime.orders(program, limits)).toMatchObject({
      complete: false,
      orders: [{ stop }],
    });
    expect(await runtime.follow(program, [], limits)).toEqual({ complete: false });
    await expect(runtime.job('a', 1, Number, limits)).rejects.toThrow('was stopped');
    expect(sandboxes.map(({ closed }) => closed)).toEqual([true, true, true, true]);
  });

  it('keeps the output of a program that used up the heap', async () => {
    const { runtime } = withSandbox((_, listener) => {
      queueMicrotask(() => listener.onCrash('', MEMORY_STOP));
      return [{ type: 'lines', lines: [line] }];
    });
    expect(await runtime.run(program)).toMatchObject({ lines: [line], stop: MEMORY_STOP });
  });

  it.each([
    ['nothing', null],
    ['an unknown type', { type: 'constructor' }],
    ['a library outside the folder', { type: 'missing', library: '../../secret' }],
    ['a line that is not text', result({ ...trace, lines: [{ ...line, text: { props: {} } }] })],
    ["another runtime's name", result({ ...trace, runtime: 'node' })],
    [
      'an event without its task',
      { type: 'events', events: [{ type: 'start', at: 0, thread: 0 }] },
    ],
  ])('refuses a reply of %s', async (_, reply) => {
    const { runtime } = withSandbox(() => [reply]);
    await expect(runtime.run(program)).rejects.toThrow('not valid');
  });

  it('says why a sandbox did not start, and tries again', async () => {
    let attempts = 0;
    const runtime = createBuiltin({
      keepWarm: true,
      loadScript: async () => '',
      open: () => Promise.reject(new Error(`attempt ${++attempts}`)),
    });
    await expect(runtime.run(program)).rejects.toThrow('attempt 1');
    await expect(runtime.run(program)).rejects.toThrow('attempt 2');
  });
});
