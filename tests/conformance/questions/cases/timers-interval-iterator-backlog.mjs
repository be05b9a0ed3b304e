import { setInterval, setTimeout, scheduler } from 'node:timers/promises';
const ac = new AbortController();
let n = 0;
try {
  for await (const v of setInterval(60, 'beat', { signal: ac.signal })) {
    console.log(v, ++n);
    if (n === 1) await setTimeout(150);
    if (n === 2) { ac.abort('enough'); await scheduler.yield(); }
  }
} catch (e) { console.log(e.name, e.code, e.cause); }
