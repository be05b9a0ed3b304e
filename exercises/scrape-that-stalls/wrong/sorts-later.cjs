function createStats() {
  const durations = [];

  return {
    record(ms) {
      durations.push(ms);
    },

    async summary() {
      await new Promise((resolve) => setImmediate(resolve));
      const count = durations.length;
      const sorted = durations.toSorted((a, b) => a - b);
      const at = (share) => sorted[Math.ceil(count * share) - 1] ?? 0;
      return { count, p50: at(0.5), p99: at(0.99) };
    },
  };
}

module.exports = { createStats };
