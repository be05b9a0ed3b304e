const zlib = require('node:zlib');

const report = 'all systems normal\n'.repeat(100);

zlib.gzip(report, () => console.log('archive copy packed'));
setTimeout(() => console.log('heartbeat sent'), 0);
Promise.resolve().then(() => console.log('upload queued'));

zlib.gzipSync(report);
console.log('download copy packed');

const end = Date.now() + 50;
while (Date.now() < end); // Stands in for the rest of the job.
