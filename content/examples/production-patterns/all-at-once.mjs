import { fetchStock, report, skus } from './_supplier.mjs';

report(await Promise.all(skus.map((sku) => fetchStock(sku))));
