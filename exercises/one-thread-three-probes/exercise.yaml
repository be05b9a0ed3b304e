version: 1
kind: predict
title: A self-test during a sign-in
chapter: chasing-latency
order: 3
concepts: [thread-pool, metrics]
env:
  UV_THREADPOOL_SIZE: 1
decoys:
  - 'ada: nothing slow'
  - 'ada: loop, pool, database slow'
  - 'bob: loop slow'
  - 'bob: loop, pool slow'
  - 'bob: nothing slow'
  - 'cam: loop, database slow'
  - 'cam: database slow'
hints:
  - >-
    What does each sign-in occupy for its 300 ms: the main thread, the
    pool's thread, or neither?
  - >-
    Every probe's stopwatch starts before `signIn`, and is read by code
    that needs the main thread.
  - >-
    A full pool delays only what queues for the pool. A block delays
    every reading, and a timer that is waiting delays none.
