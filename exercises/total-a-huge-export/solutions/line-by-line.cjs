const fs = require('node:fs');
const readline = require('node:readline');

async function totalsByCity(file) {
  const input = fs.createReadStream(file);
  const totals = {};
  for await (const line of readline.createInterface({ input })) {
    if (!line.startsWith('{')) continue;
    const json = line.endsWith(',') ? line.slice(0, -1) : line;
    const { city, cents } = JSON.parse(json);
    totals[city] = (totals[city] ?? 0) + cents;
  }
  return totals;
}

module.exports = { totalsByCity };
