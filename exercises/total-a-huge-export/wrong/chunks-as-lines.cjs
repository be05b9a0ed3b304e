const fs = require('node:fs');

async function totalsByCity(file) {
  const totals = {};
  for await (const piece of fs.createReadStream(file, 'utf8')) {
    for (const line of piece.split('\n')) {
      if (!line.startsWith('{')) continue;
      const json = line.endsWith(',') ? line.slice(0, -1) : line;
      const { city, cents } = JSON.parse(json);
      totals[city] = (totals[city] ?? 0) + cents;
    }
  }
  return totals;
}

module.exports = { totalsByCity };
