version: 1
kind: predict
title: Two ways to return
chapter: async-await
order: 4
concepts: [async-await, promise-hops, rejections]
hints:
  - >-
    A `catch` block sees a rejection only if it is awaited inside the
    `try`.
  - >-
    `finally` runs when a function leaves its `try`. `fromReplica`
    leaves at its `return`, before anything has been queued for it.
  - >-
    `fromPrimary` needs one hop to resume and one more to reach its
    caller. The promise from `fromReplica` needs two hops to adopt the
    rejection, and a third to reach its caller.
