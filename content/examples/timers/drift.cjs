const start = performance.now();
const elapsed = () => Math.round(performance.now() - start);
let beats = 0;

const interval = setInterval(() => {
  console.log(`beat at ${elapsed()} ms`);
  if (++beats === 4) clearInterval(interval);
}, 100);

setTimeout(() => {
  while (elapsed() < 450); // other work holds the thread
}, 150);
