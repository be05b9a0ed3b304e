version: 1
kind: predict
title: One thread for everything
chapter: thread-pool
order: 3
concepts: [thread-pool, poll]
env: { UV_THREADPOOL_SIZE: 1 }
hints:
  - >-
    With one thread, jobs finish in the order that they join the queue.
  - >-
    A timer needs no pool thread. A `stat` is one trip, and joins the
    queue when it is called.
  - >-
    The timer fires during the hash, and its job joins the queue behind
    the two that are there. The job that the hash starts comes after
    all of those.
