version: 1
kind: predict
title: After the template is read
chapter: check-and-close
order: 1
concepts: [immediates, poll, timers]
hints:
  - In which phase does the callback of `readFile` run?
  - >-
    Drain after that callback, then move forwards round the ring from
    where you are.
  - >-
    Check follows poll, and the timers come after it. An immediate's own
    ticks are drained before the loop moves on.
