// The entry of .build/child.cjs. Its one argument is the folder of the engine's libraries.
// It reads and writes descriptors, because loading Node's streams would slow every start.
import { read, readFileSync, writeSync } from 'node:fs';
import { serve } from '../sandbox/serve.ts';
import { lineReader } from './line-reader.ts';

const STDIN = 0;
const STDOUT = 1;
const folder = process.argv[2] ?? '';

// Writes block, so that a line has left the process before the program goes on, or has to be killed.
function send(message: string): void {
  const bytes = Buffer.from(`${message}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(STDOUT, bytes, sent);
}

const take = lineReader(serve(send, (name) => readFileSync(`${folder}/${name}.js`, 'utf8')));

function listen(): void {
  read(STDIN, (error, length, buffer) => {
    if (error || length === 0) return;
    take(buffer.subarray(0, length));
    listen();
  });
}

listen();
