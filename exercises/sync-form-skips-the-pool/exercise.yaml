version: 1
kind: predict
title: Two ways to compress
chapter: thread-pool
order: 2
concepts: [thread-pool, call-stack]
hints:
  - >-
    Only one of the two calls uses the pool.
  - >-
    The `Sync` form runs on this thread, inside the script. The other
    calls back from poll.
  - >-
    The script blocks until the timeout is overdue, and a timers pass
    comes before the first poll.
