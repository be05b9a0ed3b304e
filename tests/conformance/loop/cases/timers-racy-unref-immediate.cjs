setTimeout(() => console.log('timer'), 60);
setTimeout(() => setImmediate(() => console.log('second unref immediate')).unref(), 30);
setImmediate(() => console.log('unref immediate')).unref();
