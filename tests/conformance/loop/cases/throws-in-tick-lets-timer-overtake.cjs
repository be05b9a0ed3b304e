const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
process.on('uncaughtException', (error) => console.log('caught', error));
process.nextTick(() => { throw 'tick'; });
process.nextTick(() => console.log('second tick'));
Promise.resolve().then(() => console.log('promise'));
setTimeout(() => console.log('timer'), 1);
block(5);
