import { EventEmitter, once } from 'node:events';

const cache = Object.assign(new EventEmitter(), { ready: false });

async function whenReady(name, ms) {
  try {
    const signal = AbortSignal.timeout(ms);
    if (!cache.ready) await once(cache, 'ready', { signal });
    console.log(`${name}: served`);
  } catch {
    console.log(`${name}: gave up`);
  }
}

setTimeout(() => {
  cache.ready = true;
  cache.emit('ready');
}, 150);

await Promise.all([whenReady('hasty', 50), whenReady('patient', 900)]);
await whenReady('latecomer', 50);
