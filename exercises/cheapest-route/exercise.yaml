version: 1
kind: fix
title: A search that was meant to be in the background
chapter: promises
order: 1
concepts: [promises, immediates, blocking]
measure:
  kind: block
  budget: 20
hints:
  - >-
    How many routes have been priced by the time `cheapestRoute`
    returns?
  - >-
    More promises will not help, because the loop does not move until
    the microtask queue is empty. Only a callback from the loop starts a
    new turn.
  - >-
    Price one route, and continue from `setImmediate`. Call `resolve`
    after the last. Those immediates are outside the executor's
    protection, so catch a throw yourself and `return reject(error)`.
wrong:
  a-link-each:
    fails: budget
    saying: microtasks
  a-promise-each:
    fails: budget
  throw-escapes:
    fails: error
    saying: no tariff
  carries-on-after-reject:
    fails: results
    saying: does not stop your code
