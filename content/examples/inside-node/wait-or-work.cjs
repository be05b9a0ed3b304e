function serve(label, count, job) {
  const start = Date.now();
  let left = count;
  for (let i = 0; i < count; i++) {
    job(() => {
      if (--left > 0) return;
      console.log(`${count} ${label}: ${Date.now() - start} ms`);
    });
  }
}

function compute(done) {
  const until = Date.now() + 100;
  while (Date.now() < until); // Stands in for real computation.
  done();
}

serve('jobs that compute', 5, compute);
serve('jobs that wait', 1000, (done) => setTimeout(done, 100));
