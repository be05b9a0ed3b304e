const settled = () => Promise.resolve();
const soon = () => new Promise((done) => process.nextTick(done));

async function waitFor(name, defer, pause) {
  let ready = false;
  defer(() => {
    ready = true;
    console.log(`${name} loaded`);
  });
  for (let tries = 0; tries < 20 && !ready; tries++) await pause();
  console.log(ready ? `${name} ready` : `gave up on ${name}`);
}

await waitFor('config', process.nextTick, settled);
await waitFor('schema', process.nextTick, soon);
await waitFor('database', setImmediate, soon);
