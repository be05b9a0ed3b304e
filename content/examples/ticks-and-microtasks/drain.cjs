const { log } = console;

setTimeout(() => log('report'), 0);

Promise.resolve().then(function price() {
  log('price');
  process.nextTick(() => log('ship'));
  queueMicrotask(() => log('charge'));
});

process.nextTick(function parse() {
  log('parse');
  process.nextTick(() => log('validate'));
});
