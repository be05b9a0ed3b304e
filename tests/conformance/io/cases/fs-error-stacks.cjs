const fs = require('fs');

async function loadConfig() {
  await fs.promises.readFile('config.json');
}
async function start() {
  await loadConfig();
}
function loadNow() {
  fs.readFileSync('config.json');
}
function loadLater() {
  fs.readFile('config.json', (error) => console.log('callback', error.stack));
}

try { loadNow(); } catch (error) { console.log('sync', error.stack.includes('loadNow')); }
start().catch((error) => {
  console.log('promise', error.stack.match(/async (loadConfig|start)/g));
  return fs.promises.stat('config.json');
}).catch((error) => {
  console.log(error.syscall);
  loadLater();
});
