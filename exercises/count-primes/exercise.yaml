version: 1
kind: fix
title: Count primes without stopping the service
chapter: blocking-the-loop
order: 1
concepts: [blocking, immediates, workers]
measure:
  kind: block
  budget: 50
hints:
  - >-
    The function is `async`, but look for the place where it gives the
    thread back. Until it does, no timer can fire and no socket is read.
  - >-
    An `await` lets other work in only if the promise is settled by a
    later turn of the loop. A promise that is already settled resumes
    you in the same drain.
  - >-
    Every few thousand numbers, run
    `await new Promise((resolve) => setImmediate(resolve))`. Keep the
    count in a local variable, because two calls can now overlap.
wrong:
  promise-wrapper:
    fails: budget
    saying: before your function returned
  deferred-whole:
    fails: budget
    saying: Deferring work only moves the block
  all-chunks-at-once:
    fails: budget
    saying: queue the next piece when it is done
  yields-to-microtasks:
    fails: budget
    saying: ticks and microtasks
  yields-to-ticks:
    fails: budget
    saying: ticks and microtasks
  counted-on-load:
    fails: budget
    saying: loading your file
  includes-the-limit:
    fails: results
  shared-count:
    fails: results
    saying: overlap
  table-of-answers:
    fails: results
    saying: stored answer
  frozen-clock:
    fails: tampering
    saying: performance.now
  exits-early:
    fails: exit
  never-resolves:
    fails: never-settles
