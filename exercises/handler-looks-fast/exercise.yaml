version: 1
kind: predict
title: The log and the user
chapter: delay-and-utilization
order: 2
concepts: [metrics, timers, immediates]
decoys:
  - 'log: /cart slow'
  - 'user: /cart fast'
  - 'log: /export fast'
  - 'user: /help slow'
hints:
  - The two stopwatches start at different moments. When does each?
  - >-
    `/cart` falls due while `/export` is running. Does it join that pass
    over the timers, or wait for the next?
  - >-
    A timer that falls due during a pass waits behind the immediates.
    The log's stopwatch for `/cart` starts after all that waiting.
