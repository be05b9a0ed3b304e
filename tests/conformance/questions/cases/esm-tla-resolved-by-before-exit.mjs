process.on('exit', (c) => console.log('exit', c));
await new Promise((r) => process.once('beforeExit', r));
console.log('resumed');
await new Promise((r) => setTimeout(r, 5).unref());
console.log('never');
