const { pbkdf2 } = require('node:crypto');
const { stat } = require('node:fs/promises');
const { setTimeout: sleep } = require('node:timers/promises');

function hashInJavaScript() {
  const until = Date.now() + 300;
  while (Date.now() < until);
}

const job = ['secret', 'salt', 1_000_000, 64, 'sha512'];
const probes = {
  loop: () => sleep(1),
  pool: () => stat(__filename),
  database: () => sleep(10),
};

async function selfTest(user, signIn) {
  const start = performance.now();
  signIn();
  const checks = Object.entries(probes).map(async ([name, probe]) => {
    await probe();
    return performance.now() - start > 100 ? [name] : [];
  });
  const slow = (await Promise.all(checks)).flat();
  console.log(`${user}: ${slow.join(', ') || 'nothing'} slow`);
}

selfTest('ada', () => pbkdf2(...job, () => {}))
  .then(() => selfTest('bob', hashInJavaScript))
  .then(() => selfTest('cam', () => sleep(300)));
