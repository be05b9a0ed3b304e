version: 1
kind: predict
title: A slow start
chapter: check-and-close
order: 2
concepts: [immediates, timers, phases]
hints:
  - >-
    There are two contests between a timeout and an immediate, and they
    start from different places on the ring.
  - >-
    Node makes a pass over the timers before the first iteration. After
    50 ms of compiling, is anything due?
  - >-
    A timer set during a pass over the timers waits for the next pass,
    and check comes before that.
