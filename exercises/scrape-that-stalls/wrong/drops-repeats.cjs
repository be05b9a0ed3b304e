function createStats() {
  const durations = [];

  return {
    record(ms) {
      durations.push(ms);
    },

    async summary() {
      const count = durations.length;
      const sorted = [...new Set(durations)].sort((a, b) => a - b);
      const at = (share) =>
        sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
      return { count, p50: at(0.5), p99: at(0.99) };
    },
  };
}

module.exports = { createStats };
