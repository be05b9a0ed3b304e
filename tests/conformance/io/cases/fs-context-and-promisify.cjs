const fs = require('fs');
const { AsyncLocalStorage } = require('async_hooks');
const { promisify } = require('util');

const request = new AsyncLocalStorage();
request.run('r1', () => fs.readFile(__filename, 'utf8', async () => {
  console.log(request.getStore());
  const fd = await promisify(fs.open)(__filename);
  console.log(await promisify(fs.read)(fd, Buffer.alloc(5), 0, 5, 0), await promisify(fs.exists)('absent'));
  require('zlib').gzip('x', () => require('crypto').randomBytes(1, () => console.log(request.getStore())));
}));
