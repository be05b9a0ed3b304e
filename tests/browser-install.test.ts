// A machine that has Chromium never takes these branches, so here PATH holds only stand-ins.
import { chmodSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findChromium, installChromium } from '../scripts/browser.mjs';
import { temporaryFolder } from './support/temporary-folder.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Gives the function that lists which installers were called. */
function machine(uid: number, programs: Record<string, string>): () => string[] {
  const scripts = Object.entries(programs).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  const folder = temporaryFolder({ ...Object.fromEntries(scripts), calls: '' });
  for (const name of Object.keys(programs)) chmodSync(join(folder, name), 0o755);
  vi.stubEnv('PATH', folder);
  vi.stubEnv('CHROMIUM_PATH', '');
  vi.spyOn(process, 'getuid').mockReturnValue(uid);
  return () => readFileSync(join(folder, 'calls'), 'utf8').split('\n').slice(0, -1);
}

const NOTE_CALL = 'echo "${0##*/} $1" >> "$PATH/calls"';
const aptGiving = (browser: string) =>
  `${NOTE_CALL}; [ "$1" = update ] || /bin/cp "$PATH/${browser}" "$PATH/chromium"`;
const PROGRAMS = { npx: NOTE_CALL, working: 'exit 0', stub: 'exit 1' };
const APT = ['apt-get update', 'apt-get install'];
const PLAYWRIGHT = ['npx playwright'];

test.each([
  ['one is there', 0, { chromium: 'exit 0' }, [], 'chromium'],
  ['root has apt', 0, {}, APT, 'chromium'],
  ['the user is not root', 1000, {}, PLAYWRIGHT, ''],
  ['apt fails', 0, { 'apt-get': `${NOTE_CALL}; exit 1` }, [...APT, ...PLAYWRIGHT], ''],
  ['apt gives a stub', 0, { 'apt-get': aptGiving('stub') }, [...APT, ...PLAYWRIGHT], ''],
])('a browser is supplied when %s', (_, uid, programs, calls, found) => {
  const called = machine(uid, { ...PROGRAMS, 'apt-get': aptGiving('working'), ...programs });
  installChromium();
  expect([called(), basename(findChromium() ?? '')]).toEqual([calls, found]);
});

test('with no way to install one, the error says what to do', () => {
  machine(1000, { npx: 'exit 1' });
  expect(installChromium).toThrow('set CHROMIUM_PATH');
});
