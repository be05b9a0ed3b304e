// The entry of .build/child.cjs. Its one argument is the folder of the engine's libraries.
import { readFileSync, writeSync } from 'node:fs';
import { serve } from '../sandbox/serve.ts';
import { readLines } from './read-lines.ts';

const STDOUT = 1;
const folder = process.argv[2] ?? '';

// Writes block, so that a line has left the process before the program goes on, or has to be killed.
function send(message: string): void {
  const bytes = Buffer.from(`${message}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(STDOUT, bytes, sent);
}

readLines(
  process.stdin,
  serve(send, (name) => readFileSync(`${folder}/${name}.js`, 'utf8')),
);
