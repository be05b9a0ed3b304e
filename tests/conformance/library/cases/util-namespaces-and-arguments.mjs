import * as path from 'node:path';
import * as me from './util-namespaces-and-arguments.mjs';
import util, { promisify, types } from 'node:util';
import assert from 'node:assert';
import os from 'node:os';
import { Console } from 'node:console';
export const x = 1;
console.log(me, Object.keys(path).length, types.isModuleNamespaceObject(me));
new Console(process.stdout).log('own');
console.log(
  util.parseArgs({ args: ['-f'], options: { f: { type: 'boolean', short: 'f' } } }),
  util.stripVTControlCharacters('\x1b[1ma'),
  util.toUSVString('a'),
  util.inspect('a', { colors: true }),
);
console.log(
  new util.TextDecoder().encoding,
  types.isDate(new Date()),
  util.debuglog('x').enabled,
  typeof os.uptime(),
  os.loadavg().length,
);
const ac = new AbortController();
util.aborted(ac.signal, {}).then(() => console.log('aborted'));
ac.abort();
try {
  assert(0);
} catch (e) {
  console.log(e.message);
}
try {
  assert.deepStrictEqual(new Error('a'), new Error('b'));
} catch (e) {
  console.log(e.message);
}
