const start = performance.now();
const elapsed = () => Math.round(performance.now() - start);

setTimeout(() => console.log(`set early: ${elapsed()} ms`), 100);

while (elapsed() < 200); // the thread is taken

setTimeout(() => console.log(`set late: ${elapsed()} ms`), 100);
