function contest(name, again, rival) {
  let rivalRan = false;
  let steps = 0;

  again(function step() {
    if (steps === 0) rival(() => (rivalRan = true));
    if (++steps < 10_000) return again(step);
    console.log(`${steps} ${name}, other queue ran: ${rivalRan}`);
  });
}

setImmediate(contest, 'ticks', process.nextTick, queueMicrotask);
setImmediate(contest, 'microtasks', queueMicrotask, process.nextTick);
