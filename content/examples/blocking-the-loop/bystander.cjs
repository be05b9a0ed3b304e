const http = require('node:http');

const server = http.createServer((request, response) => {
  if (request.url === '/report') {
    const until = Date.now() + 300;
    while (Date.now() < until); // Stands in for building a report.
  }
  response.end();
});

function time(path) {
  const { port } = server.address();
  const sent = Date.now();
  return new Promise((resolve) => {
    http.get(`http://127.0.0.1:${port}${path}`, (response) => {
      response.resume().on('end', () => resolve(Date.now() - sent));
    });
  });
}

server.listen(0, '127.0.0.1', async () => {
  await time('/health'); // Warm up.
  console.log(`/health alone: ${await time('/health')} ms`);
  time('/report');
  console.log(`/health behind /report: ${await time('/health')} ms`);
  server.close();
});
