function createCache(fetch) {
  const values = new Map();

  function get(key, callback) {
    if (values.has(key)) {
      callback(null, values.get(key));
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
