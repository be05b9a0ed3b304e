const { createHistogram } = require('node:perf_hooks');

function createStats() {
  const histogram = createHistogram();

  return {
    record(ms) {
      histogram.record(ms);
    },

    async summary() {
      return {
        count: histogram.count,
        p50: histogram.percentile(50),
        p99: histogram.percentile(99),
      };
    },
  };
}

module.exports = { createStats };
