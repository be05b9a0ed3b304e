'use strict';

const { ceil, round } = Math;

/** Enough to draw, and few enough for one line of output. */
const MAX_REQUESTS = 300;

/** @param {number} value */
const rounded = (value) => round(value * 100) / 100;

/**
 * @param {number[]} values
 * @param {number} share
 * @returns {number | null} by nearest rank
 */
function percentile(values, share) {
  const value = Float64Array.from(values).sort()[ceil(values.length * share) - 1];
  return value === undefined ? null : rounded(value);
}

/**
 * The measured part of a report.
 * @param {ReturnType<ReturnType<import('./monitor.cjs').createMonitor>['read']>} loop
 * @param {ReturnType<ReturnType<import('./traffic.cjs').createTraffic>['read']>} traffic
 */
function summarize({ block, delays, utilization }, { requests, poolWaits }) {
  const latencies = requests.map(({ ms }) => ms);
  const stride = ceil(requests.length / MAX_REQUESTS);
  return {
    // A beat a millisecond cannot see finer than that.
    block: { ms: ceil(block.ms), at: rounded(block.at), place: block.place },
    requests: requests
      .filter((_, index) => index % stride === 0)
      .map(({ label, at, ms }) => ({ label, at: rounded(at), ms: rounded(ms) })),
    figures: {
      latencyP50: percentile(latencies, 0.5),
      latencyP99: percentile(latencies, 0.99),
      loopDelayP99: percentile(delays, 0.99) ?? 0,
      utilization: rounded(utilization),
      poolWaitP99: percentile(poolWaits, 0.99),
    },
  };
}

module.exports = { summarize };
