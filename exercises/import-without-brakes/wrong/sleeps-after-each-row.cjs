const { setTimeout: sleep } = require('node:timers/promises');

async function importRows(rows, save) {
  const saves = [];
  for await (const row of rows) {
    const saving = save(row);
    saving.catch(() => {});
    saves.push(saving);
    await sleep(1);
  }
  return (await Promise.all(saves)).length;
}

module.exports = { importRows };
