const dns = require('dns');

dns.lookup('localhost', { family: 4 }, async (...got) => {
  console.log(got);
  console.log(await dns.promises.lookup('localhost', { family: 4, all: true }));
  console.log(await require('util').promisify(dns.lookup)('localhost', 4));
  console.log(await require('dns/promises').lookup('::1'));
});
dns.lookup('127.0.0.1', (...got) => console.log('literal', got));
Promise.resolve().then(() => console.log('microtask'));
try { dns.lookup('localhost'); } catch (error) { console.log(error.code); }
try { dns.lookup('localhost', 5, () => {}); } catch (error) { console.log(error.code); }
console.log(dns.getDefaultResultOrder(), dns.NOTFOUND, dns.ADDRCONFIG);
