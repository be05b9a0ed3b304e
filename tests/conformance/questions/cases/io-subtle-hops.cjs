process.env.UV_THREADPOOL_SIZE = 1;
const data = new TextEncoder().encode('abc');
crypto.subtle.digest('SHA-256', data).then((digest) => {
  console.log(Buffer.from(digest).toString('hex'));
  process.nextTick(() => console.log('tick'));
  queueMicrotask(() => console.log('microtask'));
});
crypto.subtle.digest('MD5', data).catch((e) => console.log(e.name));
