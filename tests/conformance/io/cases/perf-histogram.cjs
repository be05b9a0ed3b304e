const { createHistogram, monitorEventLoopDelay } = require('perf_hooks');

const show = (h) => console.log(h.count, h.min, h.max, h.mean, h.stddev.toFixed(3), h.percentile(50), h.percentile(99), h.exceeds, [...h.percentiles].join(' '));
show(createHistogram());
show(monitorEventLoopDelay());
const latencies = createHistogram();
for (let i = 1; i <= 100; i++) latencies.record(i * i * 977);
show(latencies);
const coarse = createHistogram({ lowest: 10, highest: 5000, figures: 1 });
for (const value of [12, 12, 130, 4000, 900000]) coarse.record(value);
show(coarse);
latencies.reset();
latencies.record(7n);
latencies.add(coarse);
show(latencies);
console.log(latencies.maxBigInt, latencies.percentileBigInt(10));
