const { readFile, writeFile, appendFile } = require('node:fs/promises');

(async () => {
  await writeFile('audit.log', '');
  await Promise.all([
    appendFile('audit.log', 'opened '),
    appendFile('audit.log', 'closed '),
  ]);
  console.log(await readFile('audit.log', 'utf8'));
})();
