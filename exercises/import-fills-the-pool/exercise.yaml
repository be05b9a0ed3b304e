version: 1
kind: fix
title: Leave a thread for the lookups
chapter: thread-pool
order: 2
concepts: [thread-pool, concurrency]
measure:
  kind: custom
  label: number of pool threads taken or queued for
  budget: 3
  advice: >-
    The pool has four threads. With four hashes in it, a lookup has to
    queue behind them.
hints:
  - >-
    `map` calls `hash` for every account before any has finished. Where
    do those jobs wait, and what else waits there?
  - >-
    Keep the queue in your own code, and let at most three jobs into the
    pool at a time.
  - >-
    Start two or three async loops that each take the next index, await
    its hash, and store the result at that index.
wrong:
  bigger-pool:
    fails: budget
  batches-of-four:
    fails: budget
  in-finishing-order:
    fails: results
