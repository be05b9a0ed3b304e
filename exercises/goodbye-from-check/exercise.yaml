version: 1
kind: predict
title: Turning a client away
chapter: poll-and-pending
order: 5
concepts: [pending, phases, ticks]
hints:
  - >-
    The callbacks of `write` and `end` look alike, and wait in different
    places.
  - >-
    A small write reports from a tick. The completion of `end` is held
    for the pending phase.
  - >-
    This code runs in check. From there the ring goes to close, timers,
    pending, poll and check again.
