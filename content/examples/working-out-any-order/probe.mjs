import { readFile } from 'node:fs';

const seen = [];
const note = (name) => () => seen.push(name);
process.on('exit', () => console.log(seen.join('\n')));

process.nextTick(note('tick'));
Promise.resolve().then(note('promise'));
queueMicrotask(note('queueMicrotask'));
setTimeout(note('timeout'), 0);
setImmediate(note('immediate'));
readFile(new URL(import.meta.url), note('read'));
note('script')();
