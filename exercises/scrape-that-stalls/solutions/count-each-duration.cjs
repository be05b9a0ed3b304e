function createStats() {
  const counts = new Float64Array(2001);
  let count = 0;

  function at(share) {
    const rank = Math.ceil(count * share);
    let ms = 0;
    for (let seen = 0; seen < rank; seen += counts[ms]) ms++;
    return ms;
  }

  return {
    record(ms) {
      counts[ms]++;
      count++;
    },

    async summary() {
      return { count, p50: at(0.5), p99: at(0.99) };
    },
  };
}

module.exports = { createStats };
