import { afterAll, describe, expect, it, test, vi } from 'vitest';
import { RELEASES } from '../../../scripts/node.mjs';
import { CONTRACT, script, SPINNING } from '../../../tests/support/runtime-contract.ts';
import { NODE_MAJORS, stdoutOf } from '../../trace/index.ts';
import { builtinRuntime, localNode } from './index.ts';

const builtin = builtinRuntime();
afterAll(() => builtin.close());

describe.each([builtin, localNode()])('$name', (runtime) => {
  for (const [name, check] of Object.entries(CONTRACT)) it(name, () => check(runtime));

  it("keeps the caller's environment from the program", async () => {
    vi.stubEnv('PRIVATE_VALUE', 'private');
    const trace = await runtime.run(script('console.log(process.env.PRIVATE_VALUE)'));
    expect(stdoutOf(trace)).toEqual(['undefined']);
  });

  it('stops a flood from a loop that never yields', async () => {
    const trace = await runtime.run(script(`for (;;) console.log('x'.repeat(999));`));
    expect(trace.stop?.kind).toBe('output');
  });

  it('keeps all that was printed before an exit', async () => {
    const code = `for (let i = 0; i < 3000; i++) console.log('x'.repeat(200)); process.exit();`;
    expect(stdoutOf(await runtime.run(script(code)))).toHaveLength(3000);
  });

  it('rejects when aborted, and works afterwards', async () => {
    const run = runtime.run(SPINNING, { signal: AbortSignal.timeout(200) });
    await expect(run).rejects.toMatchObject({ name: 'TimeoutError' });
    expect((await runtime.run(script(''))).exitCode).toBe(0);
  });
});

test('the built-in runtime lists, follows and replays the orders of a race', async () => {
  const race = script(`setTimeout(console.log, 0, 'a'); setImmediate(console.log, 'b');`);
  const { orders, complete } = await builtin.orders(race);
  expect([complete, orders.map(({ stdout }) => stdout.join('')).sort()]).toEqual([
    true,
    ['ab', 'ba'],
  ]);
  for (const { stdout } of orders) {
    const { order } = await builtin.follow(race, stdout);
    const trace = await builtin.run(race, { schedule: order!.schedule, record: 'all' });
    expect(stdoutOf(trace)).toEqual(stdout);
    expect(trace.events!.filter(({ type }) => type === 'output')).toHaveLength(2);
  }
});

describe('local Node', () => {
  it.each(NODE_MAJORS)('runs Node %i, and measuring changes nothing it shows', async (node) => {
    const program = {
      node,
      ...script(`
        console.log(process.versions.node, Promise.resolve(1), process.listenerCount('exit'));
        Promise.resolve('promise').then(console.log);
        process.nextTick(console.log, 'tick');
        console.log(process.getActiveResourcesInfo(), Object.keys(process.env));`),
    };
    const plain = await localNode({ measureBlocks: false }).run(program);
    const measured = await localNode().run(program);
    expect(stdoutOf(plain)[0]).toContain(RELEASES[node]);
    expect(measured.lines).toEqual(plain.lines);
    expect([plain.longestBlockMs, measured.longestBlockMs]).toEqual([null, expect.any(Number)]);
  });

  it('counts the callbacks of one phase as separate blocks', async () => {
    const { longestBlockMs } = await localNode().run(
      script(`
        const spin = () => { for (const end = Date.now() + 5; Date.now() < end; ); };
        for (let i = 0; i < 160; i++) setImmediate(spin);`),
    );
    expect(longestBlockMs).toBeLessThan(160 * 5);
  });

  it.each(['../outside.js', '/absolute.js', 'a/../../b.js', '..\\outside.js'])(
    'refuses to write %s',
    async (path) => {
      const program = { entry: 'main.js', files: { 'main.js': '', [path]: '' } };
      await expect(localNode().run(program)).rejects.toThrow("inside the program's folder");
    },
  );
});
