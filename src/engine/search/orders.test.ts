import { describe, expect, test } from 'vitest';
import { RELEASES as PINNED } from '../../../scripts/node.mjs';
import { testEngine } from '../../../tests/support/engine.ts';
import { stdoutOf, type NodeMajor } from '../../trace/index.ts';
import { RELEASES } from '../process/releases.ts';

const PRELUDE = `const fs = require('fs'), say = (text) => () => console.log(text);
  const block = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };`;
const programOf = (source: string, node?: NodeMajor) => ({
  files: { 'main.cjs': PRELUDE + source },
  entry: 'main.cjs',
  node,
});

function ordersOf(source: string, node?: NodeMajor, maxJitterMs?: number) {
  const { orders, complete } = testEngine().orders(programOf(source, node), { maxJitterMs });
  expect(complete).toBe(true);
  return orders.map(({ stdout }) => stdout.join(''));
}

const PAIR = "setTimeout(say('T')); setImmediate(say('I'));";

describe('no order is listed that Node cannot print', () => {
  test.each([
    ['a timer against an immediate', PAIR, ['IT', 'TI']],
    ['the same after a first write', `${PAIR} console.log('');`, ['TI', 'IT']],
    ['the same after a block', `${PAIR} block(3);`, ['TI']],
    [
      'a wait of exactly the delay',
      "setTimeout(say('T'), 5); setImmediate(say('I')); for (const end = performance.now() + 5; performance.now() < end; );",
      ['TI'],
    ],
    [
      'a second wait that reads the clock in its body',
      `block(1); ${PAIR} const start = Date.now(); do {} while (Date.now() - start < 3);`,
      ['TI'],
    ],
    [
      'a long wait whose deadline was taken first',
      `const start = Date.now(); ${PAIR} while (Date.now() - start < 100);`,
      ['TI'],
    ],
    [
      'a short one, which a stall may have used up',
      `const start = Date.now(); ${PAIR} while (Date.now() - start < 12);`,
      ['TI', 'IT'],
    ],
    ['the same from a timer', `setTimeout(() => { ${PAIR} block(3); })`, ['IT']],
    ['the same from poll', `fs.stat('.', () => { ${PAIR} block(3); })`, ['IT']],
    ['equal delays', "for (const c of 'abc') setTimeout(say(c), 5)", ['abc']],
    ['a shorter timer set first', "setTimeout(say('a'), 1); setTimeout(say('b'), 2)", ['ab']],
    ['a gap of 50 ms', "setTimeout(say('b'), 50); console.log(''); setTimeout(say('a'))", ['ab']],
    [
      'four trips against an immediate',
      "fs.readFile(__filename, say('R')); setImmediate(say('I'))",
      ['IR'],
    ],
    [
      'four trips against an overdue timer',
      "setTimeout(() => { fs.readFile(__filename, say('R')); setTimeout(say('T')); block(5); })",
      ['TR'],
    ],
    [
      'a read against a far timer',
      "setTimeout(say('T'), 60); fs.readFile(__filename, say('R'))",
      ['RT'],
    ],
  ])('%s', (_, source, expected) => {
    expect(ordersOf(source)).toEqual(expected);
  });
});

test('a timer set as the last act of a callback can be due in the next pass', () => {
  expect(ordersOf("setImmediate(() => { setImmediate(say('I')); setTimeout(say('T')); })")).toEqual(
    ['IT', 'TI'],
  );
});

test('a wait that may be shorter than the delay leaves the race open', () => {
  const race = "setTimeout(say('T'), 5); setImmediate(say('I'));";
  const nearly = 'for (const end = performance.now() + 4.9; performance.now() < end; );';
  expect(ordersOf(race + nearly).sort()).toEqual(['IT', 'TI']);
  expect(ordersOf(`${race} block(5)`).sort()).toEqual(['IT', 'TI']);
  expect(ordersOf(`${race} block(6)`)).toEqual(['TI']);
});

test('random numbers are sampled, and leave the search complete only if they change nothing', () => {
  expect(ordersOf("setTimeout(say('T'), Math.random() * 100)")).toEqual(['T']);
  const program = programOf("console.log(Math.random() < 0.5 ? 'heads' : 'tails')");
  const { orders, complete } = testEngine().orders(program);
  expect([orders.length, complete]).toEqual([2, false]);
  for (const { schedule, stdout } of orders) {
    expect(stdoutOf(testEngine().run(program, { schedule }))).toEqual(stdout);
    expect(testEngine().follow(program, stdout).order?.stdout).toEqual(stdout);
  }
  expect(testEngine().follow(program, ['edge'])).toEqual({ complete: false });
});

test.each([
  [
    'a race that only some draws open',
    "setTimeout(say('T'), Math.random() < 0.5 ? 100 : 0); setImmediate(say('I'))",
    'TI',
  ],
  ['a rare delay', "setTimeout(say('a'), Math.random() * 1000); setTimeout(say('b'), 998)", 'ba'],
  [
    'two rare draws',
    "say(Math.random() < 0.01 && Math.random() > 0.99 ? 'rare' : 'usual')()",
    'rare',
  ],
])('chance is followed into %s', (_, source, output) => {
  const { orders } = testEngine().orders(programOf(source));
  expect(orders.map(({ stdout }) => stdout.join(''))).toContain(output);
});

describe('a program that acts on the clock', () => {
  const after = (ms: number, value: string): string =>
    `const start = Date.now(); setTimeout(() => say(${value})(), ${String(ms)});`;

  test.each([
    ['a timer that is a millisecond early', after(50, 'Date.now() - start < 50'), 'true', 1],
    ['a timer that is late', after(50, 'Date.now() - start > 80'), 'true', 40],
    ['another numbered label', after(50, "Date.now() - start > 80 ? 'v2' : 'v1'"), 'v2', 40],
    ['a late timer after a wait', `block(5); ${after(50, 'Date.now() - start > 60')}`, 'true', 12],
    [
      'a delay computed from a stale reading',
      `const due = Date.now() + 50; for (const name of 'ab') setTimeout(say(name), due - Date.now());`,
      'ba',
      2,
    ],
  ])('may see %s', (_, source, output, jitterMs) => {
    const program = programOf(source);
    const { orders, complete } = testEngine().orders(program);
    const index = orders.findIndex(({ stdout }) => stdout.join('') === output);
    const { stdout = [], schedule } = orders[index] ?? {};
    expect([index > 0, complete, orders[index]?.jitterMs]).toEqual([true, false, jitterMs]);
    expect(stdoutOf(testEngine().run(program, { schedule }))).toEqual(stdout);
    expect(testEngine().follow(program, stdout).order?.stdout).toEqual(stdout);
  });

  test('has a whole list when no stall within the jitter changes it', () => {
    expect(ordersOf(after(50, 'Date.now() - start > 100'))).toEqual(['false']);
    expect(ordersOf(after(50, 'Date.now() - start > 80'), 24, 3)).toEqual(['false']);
  });

  test('lists one figure for a printed time, and rules out no other', () => {
    const program = programOf(after(50, 'Date.now() - start'));
    expect(testEngine().orders(program)).toMatchObject({
      orders: [{ stdout: ['50'] }],
      complete: false,
    });
    expect(testEngine().follow(program, ['57'])).toEqual({ complete: false });
  });
});

test('only the first use of a locale can hold up a timer', () => {
  const between = `setTimeout(say('a'), 60); (1).toLocaleString(); setTimeout(say('b'), 45);`;
  expect(ordersOf(between, 24, 3)).toContain('ba');
  expect(ordersOf(between, 24, 3)).toContain('ab');
  expect(ordersOf(`new Intl.NumberFormat(); ${between}`, 24, 3)).toEqual(['ba']);
});

test('a program that draws until it has every value ends on every seed', () => {
  const source =
    'const seen = new Set(); while (seen.size < 6) seen.add(Math.floor(Math.random() * 6));';
  expect(ordersOf(`${source} say(seen.size)()`)).toEqual(['6']);
});

test('a look at a buffer that the pool is filling is sampled too', () => {
  const read = `fs.writeFileSync('f', 'ab'); const into = Buffer.from('--'), look = () => say(String(into))();
    fs.read(fs.openSync('f'), into, 0, 2, 0, look);`;
  expect(ordersOf(read)).toEqual(['ab']);
  expect(testEngine().orders(programOf(`${read} look(); block(20); look();`)).complete).toBe(false);
});

test('a long wait beside a fast unreferenced interval ends', () => {
  const trace = testEngine().run(
    programOf("setInterval(() => {}, 1).unref(); setTimeout(say('T'), 30_000)"),
  );
  expect(stdoutOf(trace)).toEqual(['T']);
});

test('a loop of immediates that waits for a timer is sampled, and says when that loses orders', () => {
  const spin = (report: string) =>
    `let spins = 0, go = true; setTimeout(() => { go = false; }, 5);
     (function spin() { if (go) { spins++; setImmediate(spin); } else console.log(${report}); })()`;
  expect(ordersOf(spin('spins > 0'))).toEqual(['true']);
  expect(ordersOf(spin('spins > 3'))).toEqual(['true', 'false']);
  expect(testEngine().orders(programOf(spin('spins'))).complete).toBe(false);
});

test.each([0, 0.3, 0.9])(
  'scattered timers beside a heartbeat all fire, from %s ms in',
  (offset) => {
    const source = `setInterval(() => performance.now(), 1).unref();
    for (const end = performance.now() + ${offset}; performance.now() < end; );
    let fired = 0;
    for (let n = 0; n < 400; n++) setTimeout(() => ++fired === 400 && say('all')(), 50 + Math.random() * 500);`;
    expect(testEngine().run(programOf(source))).toMatchObject({
      lines: [{ text: 'all' }],
      exitCode: 0,
    });
  },
);

test('a timer set between two arrivals of one poll can be due later than one set before it', () => {
  const source = `console.log(''); setTimeout(say('A'), 1);
    fs.stat('.', () => { console.log('x'); fs.stat('.', say('z')); setTimeout(say('B'), 1); });
    fs.stat('.', say('y'));`;
  expect(ordersOf(source)).toContain('xyAzB');
});

test('a stall before the loop does not use up the wake-up that start-up leaves', () => {
  const source = `process.on('uncaughtException', () => {});
    setTimeout(say('T'), 30);
    setImmediate(say('I'));
    fs.stat('.', () => { console.log('S'); process.nextTick(say('k')); throw 1; });`;
  expect(ordersOf(source, 26)).toContain('TSkI');
});

test('one trip on Node 26 races an immediate', () => {
  expect(ordersOf("fs.readFile(__filename, say('R')); setImmediate(say('I'))", 26).sort()).toEqual([
    'IR',
    'RI',
  ]);
});

test('four reads finish in any order', () => {
  expect(ordersOf("for (const c of 'abcd') fs.readFile(__filename, say(c))")).toHaveLength(24);
});

test('jitter is the least delay that gives an order, and bounds the search', () => {
  const source = "setTimeout(say('b'), 20); setTimeout(say('a'), 10)";
  const { orders } = testEngine().orders(programOf(source));
  expect(orders.map(({ jitterMs }) => jitterMs)).toEqual([0, 10]);
  expect(ordersOf(source, 24, 3)).toEqual(['ab']);
});

test('each order replays from its schedule, recorded or not', () => {
  const program = programOf(
    `${PAIR} fs.writeFile('f', 'x', say('W')); fs.readFile('f', 'utf8', (e, text) => console.log(e?.code ?? text))`,
  );
  const { orders } = testEngine().orders(program);
  expect(orders.length).toBeGreaterThan(6);
  for (const { schedule, stdout } of orders) {
    for (const record of [undefined, 'all'] as const) {
      expect(stdoutOf(testEngine().run(program, { schedule, record }))).toEqual(stdout);
    }
  }
});

test('a search too large to finish says so, and one order can still be followed', () => {
  const program = programOf('for (let n = 0; n < 10; n++) fs.readFile(__filename, say(n))');
  expect(testEngine().orders(program, { maxSchedules: 200 }).complete).toBe(false);
  const backwards = '9876543210'.split('');
  expect(testEngine().follow(program, backwards).order?.stdout).toEqual(backwards);
  expect(testEngine().follow(program, ['0', '0'])).toEqual({ complete: true });
});

describe('threads that meet outside their messages leave the search incomplete', () => {
  const twoWorkers = (code: string, workerData = 'null') => `
    const workerData = ${workerData}, source = "const { workerData, parentPort } = require('worker_threads'); ${code}";
    const [worker] = [1, 2].map(() => new (require('worker_threads').Worker)(source, { eval: true, workerData }));`;
  const CELLS = 'new Int32Array(new SharedArrayBuffer(4))';
  const LISTEN = "parentPort.once('message', () => {});";
  const POST = 'setTimeout(() => worker.postMessage(0), 10)';

  test.each([
    ['shared memory', twoWorkers('workerData[0]++', CELLS), twoWorkers('workerData[0]', CELLS)],
    [
      'a file',
      twoWorkers("require('fs').appendFileSync('log', 'x')"),
      twoWorkers("require('fs').existsSync('log')"),
    ],
    [
      'a worker’s own callbacks',
      twoWorkers(`${LISTEN} setImmediate(() => {})`) + POST,
      twoWorkers(LISTEN) + POST,
    ],
  ])('%s', (_, racing, calm) => {
    expect(testEngine().orders(programOf(racing)).complete).toBe(false);
    expect(testEngine().orders(programOf(calm)).complete).toBe(true);
  });
});

test('process.version names the pinned releases', () => {
  expect(RELEASES).toEqual(PINNED);
});
