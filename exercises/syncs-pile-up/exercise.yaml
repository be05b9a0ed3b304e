version: 1
kind: fix
title: Syncs that pile up
chapter: timers
order: 1
concepts: [timers, async-await, concurrency]
hints:
  - >-
    What does `setInterval` do with the promise that its callback
    returns?
  - >-
    Either skip a beat while a sync is running, or set the next timer
    only when the sync has settled.
  - >-
    Release your flag, or set your timer, after a failure too. If you
    set a new timer, first check that `stop` was not called in the
    meantime.
measure:
  kind: custom
  label: number of syncs running at once
  budget: 1
wrong:
  timeout-set-first: { fails: budget }
  flag-stays-up: { fails: results, saying: After a sync failed }
  restarts-after-stop: { fails: results, saying: after stop() }
  no-pause: { fails: results, saying: too often }
