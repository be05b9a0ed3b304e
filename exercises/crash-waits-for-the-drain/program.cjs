async function audit() {
  throw new Error('audit log is full');
}

async function connect(host) {
  const end = performance.now() + 50;
  while (performance.now() < end);
  throw new Error(`${host} has a bad certificate`);
}

async function failOver(hosts) {
  for (const host of hosts) {
    await connect(host).catch((error) => console.log(error.message));
  }
  console.log('no hosts left');
}

setTimeout(() => console.log('watchdog barked'), 20);
process.on('exit', (code) => console.log(`exit code ${code}`));

audit();
failOver(['primary', 'replica']);
console.log('failover begun');
