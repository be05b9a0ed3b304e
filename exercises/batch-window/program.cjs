let batch = [];

function track(event) {
  if (batch.length === 0) setImmediate(flush);
  batch.push(event);
}

function flush() {
  console.log(`sent ${batch.join(' ')}`);
  batch = [];
}

track('open');
Promise.resolve().then(() => track('login'));
setTimeout(() => track('scroll'), 0);
setImmediate(() => track('click'));
