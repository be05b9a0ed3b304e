import { setTimeout as sleep } from 'node:timers/promises';

// Stands in for an API that refuses callers beyond its twentieth.
let open = 0;

export async function fetchStock() {
  const refused = ++open > 20;
  await sleep(10);
  open--;
  return refused ? 429 : 200;
}

export const skus = Array.from({ length: 200 }, (_, n) => `sku-${n}`);

export function report(statuses) {
  const good = statuses.filter((status) => status === 200).length;
  console.log(`${good} updated, ${statuses.length - good} refused`);
}
