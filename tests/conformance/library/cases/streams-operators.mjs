import { Readable, Duplex, compose } from 'node:stream';
import { json, buffer, arrayBuffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
const doubled = Readable.from([3, 1, 2]).map(async (n) => { console.log('start', n); await sleep(n * 50); return n * 2; }, { concurrency: 2 });
console.log(await doubled.filter((n) => n > 2).toArray());
setImmediate(() => console.log('immediate'));
console.log(await json(compose(Readable.from(['[1,', '2]']), Duplex.from(async function* (parts) { yield* parts; }))));
console.log(await buffer(Readable.from(['a', 'b'])), (await arrayBuffer(Readable.from(['abc']))).byteLength);
