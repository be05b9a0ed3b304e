const fs = require('node:fs/promises');

async function totalsByCity(file) {
  const text = await fs.readFile(file, 'utf8');
  const totals = {};
  for (const line of text.split('\n')) {
    if (!line.startsWith('{')) continue;
    const json = line.endsWith(',') ? line.slice(0, -1) : line;
    const { city, cents } = JSON.parse(json);
    totals[city] = (totals[city] ?? 0) + cents;
  }
  return totals;
}

module.exports = { totalsByCity };
