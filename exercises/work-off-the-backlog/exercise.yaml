version: 1
kind: fix
title: A queue that empties itself too eagerly
chapter: phases
order: 1
concepts: [phases, immediates, blocking]
measure:
  kind: block
  budget: 20
hints:
  - >-
    `flush` is deferred, which keeps `push` quick. How long does `flush`
    itself hold the check phase?
  - >-
    An immediate for each message is no better: check runs all that are
    waiting before the loop can poll again.
  - >-
    Deliver a few messages, and if any remain, queue `flush` again with
    `setImmediate`. Keep `scheduled` true until the backlog is empty.
wrong:
  immediate-per-message:
    fails: budget
  tick-per-batch:
    fails: budget
  one-batch-only:
    fails: never-settles
