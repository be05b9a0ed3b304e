let start = Date.now();
for (let job = 1; job <= 5; job++) {
  const until = Date.now() + 100;
  while (Date.now() < until); // Stands in for real computation.
}
console.log(`5 jobs that compute: ${Date.now() - start} ms`);

start = Date.now();
for (let job = 1; job <= 1000; job++) {
  setTimeout(() => {
    if (job < 1000) return;
    console.log(`1000 jobs that wait: ${Date.now() - start} ms`);
  }, 100);
}
