function exportPages(page) {
  const until = Date.now() + 100;
  while (Date.now() < until); // Stands in for rendering a page.
  console.log(`page ${page} exported`);
  if (page < 3) setImmediate(() => exportPages(page + 1));
}

setTimeout(() => console.log('health check answered'), 10);
exportPages(1);
