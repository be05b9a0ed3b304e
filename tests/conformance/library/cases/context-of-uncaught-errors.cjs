const a = new (require('async_hooks').AsyncLocalStorage)();
process.on('uncaughtException', (e) => console.log(e.code ?? e, a.getStore()));
a.run(1, () =>
  process.nextTick(() => {
    throw 'tick';
  }),
);
a.run(2, () =>
  queueMicrotask(() => {
    throw 'micro';
  }),
);
a.run(3, () =>
  setImmediate(() => {
    throw 'imm';
  }),
);
a.run(4, () =>
  setTimeout(
    () =>
      require('fs').stat('.', () => {
        throw 'fs';
      }),
    60,
  ),
);
a.run(5, () => setTimeout(() => Promise.reject('rej'), 160));
process.on('warning', () => console.log('w', a.getStore()));
a.run(6, () => process.emitWarning('x'));
