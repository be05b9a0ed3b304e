const { performance } = require('perf_hooks');

console.log(performance.eventLoopUtilization(), performance.nodeTiming.loopStart);
setImmediate(() => {
  const start = performance.eventLoopUtilization();
  setTimeout(() => {
    console.log('waiting', performance.eventLoopUtilization(start).utilization < 0.4);
    const before = performance.eventLoopUtilization();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    console.log('blocked', performance.eventLoopUtilization(before).utilization);
    console.log(performance.nodeTiming.idleTime > 100, Math.abs(performance.timeOrigin + performance.now() - Date.now()) < 50);
  }, 200);
});
