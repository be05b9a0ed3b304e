let beats = 0;
const timer = setInterval(() => {
  console.log('beat', ++beats);
  if (beats > 1) return clearInterval(timer);
  setTimeout(() => console.log('set in the callback'), 20);
  queueMicrotask(() => setTimeout(() => console.log('set in its microtask'), 20));
}, 20);
