const fs = require('node:fs');

async function prepare(...folders) {
  for (const folder of folders) await fs.promises.mkdir(folder);
}

function buildIndex() {
  const until = Date.now() + 200;
  while (Date.now() < until);
}

prepare('site', 'site/pages').then(() => console.log('site prepared'));
prepare('logs');
buildIndex();

for (const folder of ['site', 'site/pages', 'logs']) {
  console.log(folder, fs.existsSync(folder) ? 'exists' : 'is missing');
}
