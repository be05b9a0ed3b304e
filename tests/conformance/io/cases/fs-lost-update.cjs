const fs = require('fs/promises');

(async () => {
  await fs.writeFile('count', '0');
  const seen = await Promise.all([fs.readFile('count', 'utf8'), fs.readFile('count', 'utf8')]);
  for (const value of seen) await fs.writeFile('count', String(Number(value) + 1));
  console.log(await fs.readFile('count', 'utf8'));
})();
