let hits = 0;

function createCache(fetch) {
  const values = new Map();

  function get(key, callback) {
    if (values.has(key)) {
      // Most hits cost only a tick. Every third lets the loop turn.
      const defer = ++hits % 3 === 0 ? setImmediate : process.nextTick;
      defer(callback, null, values.get(key));
      return;
    }
    fetch(key, (error, value) => {
      if (!error) values.set(key, value);
      callback(error, value);
    });
  }

  return { get };
}

module.exports = { createCache };
