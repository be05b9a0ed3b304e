const cache = new Map();

function lookUp(key, callback) {
  if (cache.has(key)) return callback();
  setTimeout(() => {
    cache.set(key, true);
    callback();
  }, 10);
}

function show(label) {
  lookUp('user', () => console.log(label, 'spinner hidden'));
  console.log(label, 'spinner shown');
}

show('cold:');
setTimeout(show, 100, 'warm:');
