import { createGzip, gunzip } from 'node:zlib';

const gzip = createGzip();
for (const name of ['data', 'finish', 'end', 'close']) gzip.on(name, (chunk) => console.log(name, chunk?.length));
gzip.write('event: one\n', () => console.log('written'));
gzip.flush(() => {
  console.log('flushed');
  gzip.end();
});
gzip.on('close', () => gunzip('junk', (error, result) => console.log(error.code, result)));
