const { createReadStream } = require('node:fs');
const { json } = require('node:stream/consumers');

async function totalsByCity(file) {
  const sales = await json(createReadStream(file));
  const totals = {};
  for (const { city, cents } of sales) {
    totals[city] = (totals[city] ?? 0) + cents;
  }
  return totals;
}

module.exports = { totalsByCity };
