version: 1
kind: fix
title: The shop front
chapter: chasing-latency
order: 2
concepts: [metrics, thread-pool, concurrency]
measure:
  kind: latency
  budget: 25
  advice: The first pages count too, and they arrive just after the albums.
causes:
  - id: blocked-loop
    text: Something holds the thread for one long stretch.
    why: Loop delay is close to zero. Timers ran on time throughout.
  - id: saturated-thread
    text: There are more requests than one thread can serve.
    why: Utilization is low. The main thread is asleep most of the time.
  - id: full-pool
    text: The thread pool is full.
    right: true
    why: >-
      A trivial pool job waits about as long as the slowest requests do,
      while the loop is idle and on time.
  - id: dependency
    text: Requests are queuing for the database.
    why: >-
      That would also leave the loop idle, but it would not delay the
      pool probe, which never goes near the database.
hints:
  - >-
    Which of the other figures is about the size of latency p99? Find
    the line in `productPage` that waits in that queue.
  - >-
    Reading the layout takes trips through the pool, and each resize
    holds one of its four threads. Either side of that can change.
  - >-
    Read the layout once, at start-up. Or let only two resizes run at a
    time, with one limit shared by every call to `addAlbum`.
wrong:
  four-at-a-time:
    fails: budget
  limit-for-each-album:
    fails: budget
  bigger-pool-too-late:
    fails: budget
  does-not-wait:
    fails: results
    saying: album
