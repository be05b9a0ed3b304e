version: 1
kind: fix
title: Parcel tracking
chapter: chasing-latency
order: 1
concepts: [metrics, blocking, thread-pool]
measure:
  kind: latency
  budget: 25
causes:
  - id: blocked-loop
    text: Something holds the thread for one long stretch.
    right: true
    why: >-
      Loop delay is nearly as high as latency, so it accounts for the
      whole wait. The loop is idle for much of the run, so the work
      comes in a lump.
  - id: saturated-thread
    text: There are more requests than one thread can serve.
    why: >-
      Utilization would be close to 100%, and the median request would
      be slow too.
  - id: full-pool
    text: The thread pool is full.
    why: Pool wait is close to zero. A pool job finds a thread at once.
  - id: dependency
    text: Requests are queuing for the database.
    why: >-
      Waiting for a database leaves the loop free, so it cannot explain
      a loop delay as high as this.
hints:
  - >-
    Which of the other figures is about the size of latency p99? The
    cause need not be in the route that is slow.
  - >-
    Two calls here compute on the main thread. One is given a few dozen
    bytes, and the other a few megabytes.
  - >-
    `zlib.gzip` does the same work as `gzipSync` on a pool thread. Wrap
    it with `util.promisify`.
wrong:
  drops-the-hash:
    fails: results
    saying: tracking
  compresses-later:
    fails: budget
  stores-it-raw:
    fails: results
    saying: a third
