version: 1
kind: predict
title: Starting from a timer
chapter: phases
order: 2
concepts: [phases, immediates, timers]
hints:
  - >-
    Put your finger on the timers phase and move round the ring.
  - >-
    A timers pass runs only what was due when it began. The new timeout
    needs another pass.
  - >-
    The drain comes first. The next timers pass is on the far side of
    check.
