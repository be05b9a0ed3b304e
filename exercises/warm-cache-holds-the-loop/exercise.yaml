version: 1
kind: fix
title: A cache that answers too soon
chapter: working-out-any-order
order: 1
concepts: [call-stack, immediates, blocking]
measure:
  kind: block
  budget: 20
hints:
  - >-
    Trace `get` twice, once for a miss and once for a hit. When does the
    callback run in each case?
  - >-
    A tick or a microtask makes a hit asynchronous, which mends the
    order. Does it give the loop a turn, as the miss does?
  - Deliver a hit from `setImmediate`.
wrong:
  hit-on-a-tick:
    fails: budget
    saying: ticks and microtasks
  hit-on-a-promise:
    fails: budget
  no-cache:
    fails: results
    saying: fetched
