const http = require('http');
const s = http
  .createServer((q, r) => {
    let n = 0,
      waits = 0;
    const c = Buffer.alloc(65536);
    (function p() {
      while (n < 400) {
        n++;
        if (!r.write(c)) {
          waits++;
          return r.once('drain', p);
        }
      }
      r.end();
      console.log('sent', waits);
    })();
  })
  .listen(0, () =>
    http.get({ port: s.address().port }, (r) => {
      let b = 0;
      r.pause();
      setTimeout(() => {
        console.log('resume');
        r.on('data', (d) => (b += d.length)).resume();
      }, 200);
      r.on('end', () => {
        console.log(b);
        s.close();
      });
    }),
  );
