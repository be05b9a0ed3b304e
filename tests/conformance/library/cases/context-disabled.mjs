import { on, EventEmitter, EventEmitterAsyncResource } from 'events';
import { AsyncLocalStorage as A } from 'async_hooks';
const a = new A();
const e = a.run(1, () => new EventEmitterAsyncResource({ name: 'x' }));
e.on('v', () => console.log(a.getStore()));
setTimeout(() => {
  e.emit('v', 1);
  e.emit('end');
}, 1);
for await (const x of on(e, 'v', { close: ['end'] })) console.log(x);
const s = a.run(2, () => A.snapshot());
console.log(
  s(() => a.getStore()),
  typeof e.asyncId,
);
a.run(3, () => {
  a.exit(() => setTimeout(() => console.log('ex', a.getStore())));
  setTimeout(() => console.log('dis', a.getStore()), 60);
  a.disable();
});
