const start = performance.now();

for (const takes of [50, 100, 150, 350]) {
  setTimeout(() => {
    const seen = (performance.now() - start).toFixed(0);
    console.log(`a ${takes} ms query was timed at ${seen} ms`);
  }, takes);
}

// Some other request renders a report.
setImmediate(() => {
  while (performance.now() - start < 250);
});
