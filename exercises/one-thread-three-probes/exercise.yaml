version: 1
kind: predict
title: A self-test during a sign-in
chapter: chasing-latency
order: 3
concepts: [thread-pool, metrics]
env:
  UV_THREADPOOL_SIZE: 1
hints:
  - Sort the five calls into those that need a pool thread and the rest.
  - >-
    `createHash` runs on the caller's thread. A lookup of something that
    is already an address has nothing to look up, and answers in a tick.
  - >-
    Only `stat` queues behind the password. The timer needs the loop,
    which is free.
