import { fetchStock, report, skus } from './_supplier.mjs';

function createLimit(free) {
  const waiting = [];
  return async (task) => {
    if (free > 0) free--;
    else await new Promise((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      if (waiting.length > 0) waiting.shift()();
      else free++;
    }
  };
}

const limit = createLimit(10);
const politely = (sku) => limit(() => fetchStock(sku));

report(await Promise.all(skus.map(politely)));
