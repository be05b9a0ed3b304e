import { setImmediate as turn } from 'node:timers/promises';

let shortest = Infinity;

for (let round = 0; round < 10; round++) {
  const pause = performance.now() + round / 10; // vary the start
  while (performance.now() < pause);

  const start = performance.now();
  let took;
  setTimeout(() => (took = performance.now() - start), 2);
  while (took === undefined) await turn(); // keep the loop awake
  shortest = Math.min(shortest, took);
}

console.log(`shortest wait for 2 ms: ${shortest.toFixed(2)} ms`);
