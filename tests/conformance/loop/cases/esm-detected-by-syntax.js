import process from 'node:process';
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask', typeof require));
