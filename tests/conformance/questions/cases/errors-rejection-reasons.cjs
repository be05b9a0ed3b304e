process.on('uncaughtException', (e) => console.log(e.message.split('reason')[1]));
for (const v of ['text', [1, 2], new Map(), Symbol('s'), undefined, { status: 500 }, Object.create(null), new (class Job {})()])
  setImmediate(() => Promise.reject(v));
