const net = require('net'),
  a = new (require('async_hooks').AsyncLocalStorage)();
const s = net
  .createServer((c) =>
    c.on('data', (d) => {
      console.log('' + d, a.getStore());
      a.enterWith('' + d);
      d == '1' ? c.write('x') : (c.end(), s.close());
    }),
  )
  .listen(0, () => {
    const c = net.connect(s.address().port, () => c.write('1'));
    c.on('data', () => c.write('2'));
  });
