process.on('uncaughtException', (error, origin) => console.log(origin, error));
queueMicrotask(() => { process.nextTick(() => console.log('tick')); throw 'one'; });
queueMicrotask(() => console.log('two'));
Promise.reject(new Error('three').message);
process.on('unhandledRejection', (reason) => { throw reason; });
