Promise.resolve().then(() => console.log('routes mounted'));
process.nextTick(() => console.log('plugins loaded'));
console.log('config read');
