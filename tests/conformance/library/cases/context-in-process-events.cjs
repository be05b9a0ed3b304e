const {
  EventEmitterAsyncResource,
  getEventListeners,
  setMaxListeners,
  addAbortListener,
} = require('events');
const { AsyncLocalStorage } = require('async_hooks');
const s = new AsyncLocalStorage();
const e = s.run(1, () => new EventEmitterAsyncResource({ name: 'q' }));
e.on('x', () => console.log(s.getStore()));
e.emit('x');
setImmediate(() => {
  s.enterWith('entered');
  process.nextTick(() => console.log(s.getStore()));
});
setImmediate(() => console.log('next', s.getStore()));
s.run('r', () => {
  Promise.reject(1);
});
process.on('unhandledRejection', () => console.log('ur', s.getStore()));
s.run('t', () =>
  setTimeout(() => {
    throw 1;
  }, 20),
);
process.on('uncaughtException', () => console.log('ue', s.getStore()));
(async () => {
  await 1;
  s.enterWith('inner');
  await 1;
  console.log(s.getStore());
})().then(() => console.log('outer', s.getStore()));
const d = new AsyncLocalStorage();
d.run(5, () => {
  setTimeout(() => console.log('dis', d.getStore()), 60);
  d.disable();
  console.log(d.getStore());
});
