import { createInterface } from 'node:readline/promises';
import { PassThrough } from 'node:stream';
const input = new PassThrough();
const terminal = createInterface({ input, output: process.stdout });
terminal.on('line', (line) => console.log('line', line));
setImmediate(() => input.end('Ann\r\nunasked\n'));
console.log('hello', await terminal.question('Name? '));
