setTimeout(() => console.log('timeout 5'), 5);
setImmediate(() => console.log('immediate'));
const end = performance.now() + 5; while (performance.now() < end);
