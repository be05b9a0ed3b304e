version: 1
kind: predict
title: The backlog after a block
chapter: blocking-the-loop
order: 2
concepts: [blocking, phases, thread-pool]
hints:
  - >-
    When the block ends, everything is ready. The order in which things
    became ready no longer matters.
  - In which phase did the block happen? The loop carries on from there.
  - >-
    After check come the timers, then poll, then the next batch of
    immediates.
