version: 1
kind: predict
title: What makes it into the batch
chapter: production-patterns
order: 5
concepts: [races, immediates, timers, microtasks]
decoys: [sent open, sent open login click, sent scroll click]
hints:
  - >-
    `flush` is queued before the immediate that tracks `click`. What can
    run before `flush`?
  - >-
    The zero timer may run before the check phase, just after it, or an
    iteration later still.
  - >-
    `click` always opens a second batch, which is sent in the next check
    phase. `scroll` joins whichever batch is open when its timer fires.
