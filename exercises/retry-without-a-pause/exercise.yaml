version: 1
kind: fix
title: A retry loop with no pause
chapter: starvation
order: 2
concepts: [starvation, timers]
hints:
  - >-
    During an outage, `send` rejects without any I/O. What lets the loop
    turn between two attempts?
  - >-
    No fixed pause is both short enough for the first retry and long
    enough for a long outage.
  - >-
    Sleep about 5 ms after the first failure, and double the pause each
    time, up to 100 ms.
measure:
  kind: custom
  label: number of attempts at one message
  budget: 20
  advice: Pause between attempts, and for longer as the failures go on.
wrong:
  yields-only: { fails: budget }
  short-fixed-pause: { fails: budget }
  long-fixed-pause: { fails: results, saying: first retry }
  retries-everything: { fails: results, saying: not retryable }
