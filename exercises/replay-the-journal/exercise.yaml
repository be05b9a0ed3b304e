version: 1
kind: fix
title: Replay a journal and stay reachable
chapter: ticks-and-microtasks
order: 1
concepts: [ticks, immediates, blocking]
measure:
  kind: block
  budget: 20
hints:
  - >-
    The stack does unwind after every entry. What does Node do next, and
    what must be true before it stops doing that?
  - >-
    Each tick queues another, so the drain lasts as long as the journal.
    Microtasks are part of the same drain.
  - >-
    Queue the next `step` with `setImmediate`. Queue one at a time, so
    that the loop turns between them.
wrong:
  microtask-steps:
    fails: budget
    saying: ticks and microtasks
  starts-later:
    fails: budget
  all-queued-at-once:
    fails: budget
  answers-at-once:
    fails: results
    saying: before replay() had returned
