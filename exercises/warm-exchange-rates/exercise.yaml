version: 1
kind: fix
title: Convert prices with a warm cache
chapter: async-await
order: 1
concepts: [async-await, microtasks, blocking]
measure:
  kind: block
  budget: 20
hints:
  - >-
    There is an `await` on every pass. When the rate is cached, what
    settles the promise that it waits for?
  - >-
    Resuming from a settled promise is a microtask, so the whole loop
    runs in one drain. It needs to await something that only the loop
    can settle.
  - >-
    Every few products, await `setImmediate()` from
    `node:timers/promises`.
wrong:
  awaits-a-tick:
    fails: budget
    saying: ticks and microtasks
  all-at-once:
    fails: budget
  for-each:
    fails: results
