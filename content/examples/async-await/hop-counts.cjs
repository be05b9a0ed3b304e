let hops = 0;
(function count() {
  if (++hops < 10) queueMicrotask(count);
})();
const report = (what) => () => console.log(hops - 1, what);

const ready = Promise.resolve();
(async () => 'value')().then(report('return a value'));
(async () => await ready)().then(report('return await a promise'));
(async () => ready)().then(report('return a promise'));
