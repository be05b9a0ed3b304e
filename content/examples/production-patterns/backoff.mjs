import { setTimeout as sleep } from 'node:timers/promises';

async function retry(
  task,
  { attempts = 5, base = 20, cap = 100 } = {},
) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await task();
    } catch (error) {
      if (attempt === attempts) throw error;
      const ceiling = Math.min(cap, base * 2 ** (attempt - 1));
      console.log(`${error.message}, waiting up to ${ceiling} ms`);
      await sleep(Math.random() * ceiling);
    }
  }
}

let failures = 4;
const reply = await retry(async () => {
  if (failures-- > 0) throw new Error('503');
  return '200';
});
console.log(reply);
