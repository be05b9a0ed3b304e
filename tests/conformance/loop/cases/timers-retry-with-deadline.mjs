import { setTimeout as sleep } from 'node:timers/promises';
const withTimeout = (work, ms) => Promise.race([work, sleep(ms).then(() => { throw new Error('timed out'); })]);
for (const [attempt, cost] of [90, 70, 10].entries()) {
  try {
    console.log(await withTimeout(sleep(cost, `attempt ${attempt} ok`), 40));
  } catch (error) {
    console.log(attempt, error.message);
  }
}
