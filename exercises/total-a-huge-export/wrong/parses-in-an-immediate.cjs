const fs = require('node:fs/promises');
const { setImmediate: turn } = require('node:timers/promises');

async function totalsByCity(file) {
  const text = await fs.readFile(file, 'utf8');
  await turn();
  const totals = {};
  for (const { city, cents } of JSON.parse(text)) {
    totals[city] = (totals[city] ?? 0) + cents;
  }
  return totals;
}

module.exports = { totalsByCity };
