const fs = require('node:fs/promises');

async function totalsByCity(file) {
  const sales = JSON.parse(await fs.readFile(file, 'utf8'));
  const totals = {};
  for (const { city, cents } of sales) {
    totals[city] = (totals[city] ?? 0) + cents;
  }
  return totals;
}

module.exports = { totalsByCity };
