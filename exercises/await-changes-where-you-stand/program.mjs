function announce(stage) {
  process.nextTick(() => console.log(stage, 'logged'));
  queueMicrotask(() => console.log(stage, 'published'));
}

announce('boot');

await new Promise((resolve) => {
  setImmediate(() => {
    announce('connect');
    resolve();
  });
});

announce('serve');
