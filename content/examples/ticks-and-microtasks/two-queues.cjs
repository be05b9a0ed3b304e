queueMicrotask(() => console.log('microtask A'));
process.nextTick(() => console.log('tick A'));
Promise.resolve().then(() => console.log('microtask B'));
process.nextTick(() => console.log('tick B'));
queueMicrotask(() => console.log('microtask C'));
