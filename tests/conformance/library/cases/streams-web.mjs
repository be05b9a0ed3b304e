import { Readable } from 'node:stream';
let hops = 0;
(function count() { if (++hops < 200) queueMicrotask(count); })();
let n = 0;
const source = new ReadableStream({ pull(controller) { console.log('pull', hops); if (n < 2) controller.enqueue(`n${n++}`); else controller.close(); } });
const upper = new TransformStream({ transform: (text, controller) => controller.enqueue(text.toUpperCase()) });
await source.pipeThrough(upper).pipeTo(new WritableStream({ write: (text) => console.log(text, hops) }));
for await (const chunk of Readable.toWeb(Readable.from(['x']))) console.log(chunk);
