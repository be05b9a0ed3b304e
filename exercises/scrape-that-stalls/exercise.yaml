version: 1
kind: fix
title: The scrape that causes the spike
chapter: delay-and-utilization
order: 1
concepts: [metrics, blocking]
measure:
  kind: block
  budget: 20
hints:
  - >-
    The cost of `summary` grows with every request that was ever served.
    Does a percentile need every duration, in order?
  - >-
    There are only 2,000 possible durations. Keep a count of each.
  - >-
    To find a percentile, add up the counts from the shortest duration
    until you reach its rank. Or let `createHistogram()` from
    `node:perf_hooks` do both jobs.
wrong:
  sorts-later:
    fails: budget
  recent-only:
    fails: results
    saying: p50
  drops-repeats:
    fails: results
