const zlib = require('node:zlib');

const report = 'all systems normal\n'.repeat(100);

zlib.gzip(report, () => console.log('archive copy packed'));
setTimeout(() => console.log('heartbeat sent'), 0);
Promise.resolve().then(() => console.log('upload queued'));

const end = Date.now() + 10;
while (Date.now() < end) zlib.gzipSync(report);
console.log('benchmark copies packed');
