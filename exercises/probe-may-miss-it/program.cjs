function probe(name, schedule) {
  const asked = Date.now();
  schedule(() => {
    const late = Date.now() - asked > 150;
    console.log(`${name} ${late ? 'reports lag' : 'reports no lag'}`);
  });
}

console.log('starting');

setImmediate(() => {
  const until = Date.now() + 200;
  while (Date.now() < until);
  console.log('search index built');
});

probe('liveness', (done) => setTimeout(done, 0));
probe('readiness', (done) => setImmediate(done));
probe('tracing', (done) => process.nextTick(done));
