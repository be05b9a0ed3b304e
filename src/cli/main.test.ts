import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../../scripts/package.mjs';
import { temporaryFolder } from '../../tests/support/temporary-folder.ts';
import { COMMANDS } from './commands.ts';

const BIN = join(ROOT, 'bin', 'tickwise.mjs');

function tickwise(line: string, files: Record<string, string> = {}) {
  const cwd = temporaryFolder(files);
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [BIN, ...line.split(' ')], { cwd }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

it.each(Object.keys(COMMANDS))('%s has help', async (name) => {
  const { code, stdout } = await tickwise(`${name} --help`);
  expect([code, stdout]).toEqual([0, expect.stringContaining(`Usage: tickwise ${name}`)]);
});

it.each([
  ['rnu', 'Did you mean run?'],
  ['run', "missing required argument 'file'"],
  ['run gone.js', 'There is no file named gone.js'],
  ['run a.js --node 18', 'Choose one of 22, 24, 26'],
  ['serve . --port 0', 'holds no built site'],
  ['build --only timers', 'Did you mean chapters/timers?'],
  ['build --only chapters/timer', 'which is no page'],
  ['record count-primes', 'count-primes is a fix'],
  ['serve --port http', 'A port is a whole number'],
])('"%s" is refused with its cause', async (line, message) => {
  expect(await tickwise(line)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('run', () => {
  it.each(['builtin', 'node'])(
    "on %s, gives the program's own output and code",
    async (runtime) => {
      const files = {
        'main.ts': `\ufeffimport { word } from './word.mjs';\r\nconst code: number = 4;\r\nconsole.log(word, process.env.A);\r\nconsole.error('warned');\r\nprocess.exit(code);\r\n`,
        'word.mjs': `export const word = 'hello';`,
      };
      const { stderr, ...rest } = await tickwise(
        `run main.ts --env A=b=c --runtime ${runtime}`,
        files,
      );
      expect(rest).toEqual({ code: 4, stdout: 'hello b=c\n' });
      expect(stderr).toContain('warned\n');
    },
  );

  it('gives the line of a syntax error', async () => {
    const { code, stderr } = await tickwise('run a.js', { 'a.js': '\nlet = = 1' });
    expect([code, stderr]).toEqual([1, expect.stringContaining('a.js:2')]);
  });
});

describe('orders', () => {
  const files = {
    'race.js': `setTimeout(console.log, 0, 'a'); setImmediate(console.log, 'b');`,
    'refused.js': `require('node:child_process').execSync('true');`,
  };

  it('prints one object for each file, and goes on after an error', async () => {
    const { code, stdout } = await tickwise('orders --json gone.js refused.js race.js', files);
    const order = { stdout: expect.any(Array), exitCode: 0, jitterMs: expect.any(Number) };
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { file: 'gone.js', error: 'There is no file named gone.js.' },
      { file: 'refused.js', error: expect.stringMatching(/refused.js:1: .*child_process/) },
      { file: 'race.js', complete: true, orders: [order, order] },
    ]);
    expect(code).toBe(1);
  });

  it('lists them for a reader', async () => {
    expect((await tickwise('orders race.js', files)).stdout).toMatch(/2 orders.*Order 1.*Order 2/s);
  });
});

it('serve honours PORT, and says when a port is taken', async () => {
  const site = temporaryFolder({ 'index.html': 'home' });
  const server = spawn(process.execPath, [BIN, 'serve', site], {
    env: { ...process.env, PORT: '0' },
  });
  onTestFinished(() => void server.kill());
  const url = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))![0]);
  expect(url.port).not.toBe('4321');
  expect(await (await fetch(url)).text()).toBe('home');
  expect((await tickwise(`serve ${site} --port ${url.port}`)).stderr).toContain('it is in use');
});

it('serve opens a preview that has no home page', async () => {
  const page = 'chapters/timers/index.html';
  const site = temporaryFolder({ [page]: 'timers', '.tickwise-files': `_headers\n${page}` });
  const server = spawn(process.execPath, [BIN, 'serve', site, '--port', '0']);
  onTestFinished(() => void server.kill());
  const url = /http\S+/.exec(String(await once(server.stdout, 'data')))![0];
  expect(await (await fetch(url)).text()).toBe('timers');
});

it('stops serving when `npm start` is stopped', async () => {
  const site = temporaryFolder({ 'index.html': 'home' });
  const npm = spawn('npm', ['start', '--silent', '--', site, '--port', '0'], { cwd: ROOT });
  const url = /http\S+/.exec(String(await once(npm.stdout, 'data')))![0];
  npm.kill();
  // The server holds the pipes for as long as it lives.
  await once(npm, 'close');
  await expect(fetch(url)).rejects.toThrow();
});
