setImmediate(() => console.log('flushed'));
Promise.resolve().then(() => console.log('saved'));
console.log('received');
