function spin(name, again) {
  const end = performance.now() + 50;
  let steps = 0;
  let beats = 0;
  const heartbeat = setInterval(() => beats++, 10);

  return new Promise((resolve) => {
    again(function step() {
      steps++;
      if (performance.now() < end) return again(step);
      clearInterval(heartbeat);
      console.log(`${name}: ${steps} steps, ${beats} heartbeats`);
      resolve();
    });
  });
}

await spin('nextTick', process.nextTick);
await spin('queueMicrotask', queueMicrotask);
await spin('setImmediate', setImmediate);
await spin('setTimeout', (step) => setTimeout(step, 0));
