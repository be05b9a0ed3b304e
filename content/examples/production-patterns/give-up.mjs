import { setTimeout as sleep } from 'node:timers/promises';

async function search(name, signal) {
  await sleep(150, null, { signal });
  console.log(`${name}: search ran to the end`);
}

await Promise.race([search('race'), sleep(50)]);
console.log('race: gave up');

await sleep(200);

await search('signal', AbortSignal.timeout(50)).catch(() => {
  console.log('signal: gave up');
});
