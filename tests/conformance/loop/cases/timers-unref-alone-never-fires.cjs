const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
setTimeout(() => console.log('never'), 1).unref();
setImmediate(() => console.log('nor this')).unref();
block(10);
console.log('end');
