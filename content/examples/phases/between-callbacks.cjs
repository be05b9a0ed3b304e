for (const name of ['A', 'B']) {
  setImmediate(() => {
    console.log('immediate', name);
    Promise.resolve().then(() => console.log('  microtask', name));
    process.nextTick(() => console.log('  tick', name));
  });
}
