import { EventEmitter, on, once } from 'node:events';
const bus = new EventEmitter();
const stop = new AbortController();
process.nextTick(() => { bus.emit('n', 1); bus.emit('n', 2); console.log('emitted'); });
setImmediate(() => { bus.emit('n', 3); stop.abort(); console.log('aborted'); });
once(bus, 'never', { signal: stop.signal }).catch((error) => console.log('once', error.code));
try {
  for await (const [n] of on(bus, 'n', { signal: stop.signal })) console.log(n);
} catch (error) {
  console.log('on', error.name, bus.listenerCount('n'));
}
