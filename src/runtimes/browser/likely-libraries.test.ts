import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { buildLibraries } from '../../../scripts/bundle.mjs';
import { createEngine } from '../../engine/index.ts';
import { likelyLibraries } from './likely-libraries.ts';

const folder = buildLibraries();

it.each([
  `console.log({ a: 1 })`,
  `require('crypto').pbkdf2('a', 'b', 1, 8, 'sha1', () => {})`,
  `new (require('events'))().emit('a')`,
  `import { readFile } from "node:fs/promises"; await readFile(import.meta.filename)`,
  `require('node:stream').Readable.from(['a']).resume()`,
  `require('timers/promises').setTimeout(1)`,
  `require('util').promisify(setTimeout)(1)`,
  `new (require('worker_threads').Worker)('1', { eval: true })`,
  `require('zlib').gzip('a', () => {})`,
  `const net = require('net');
   const server = net.createServer((socket) => socket.end()).listen(0, () => {
     net.connect(server.address().port).resume().on('close', () => server.close());
   });`,
  `const http = require('http');
   const server = http.createServer((_, response) => response.end()).listen(0, () => {
     http.get({ port: server.address().port }, (response) => response.resume() && server.close());
   });`,
])('guesses the libraries that are opened by %s', (source) => {
  const program = { entry: 'main.js', files: { 'main.js': source } };
  const opened = new Set<string>();
  const engine = createEngine((name) => {
    opened.add(`libraries/${name}`);
    return readFileSync(`${folder}/${name}.js`, 'utf8');
  });
  expect(engine.run(program).exitCode).toBe(0);
  expect(new Set(likelyLibraries(program))).toEqual(opened);
});
