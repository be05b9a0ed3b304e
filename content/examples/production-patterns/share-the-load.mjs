import { setTimeout as sleep } from 'node:timers/promises';

let queries = 0;
const query = () => sleep(20, `result ${++queries}`);

const values = new Map();
async function cacheValue(key) {
  if (!values.has(key)) values.set(key, await query(key));
  return values.get(key);
}

const promises = new Map();
function cachePromise(key) {
  if (!promises.has(key)) promises.set(key, query(key));
  return promises.get(key);
}

for (const get of [cacheValue, cachePromise]) {
  queries = 0;
  await Promise.all(Array.from({ length: 100 }, () => get('home')));
  console.log(`${get.name}: 100 callers, queries made: ${queries}`);
}
