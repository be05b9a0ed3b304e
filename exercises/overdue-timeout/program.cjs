function compileSchemas() {
  const until = Date.now() + 50;
  while (Date.now() < until);
  console.log('schemas compiled');
}

setImmediate(() => console.log('cache warmed'));

setTimeout(() => {
  console.log('lease renewed');
  setTimeout(() => console.log('peers notified'), 0);
  setImmediate(() => console.log('lease logged'));
}, 0);

compileSchemas();
