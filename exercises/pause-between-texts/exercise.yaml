version: 1
kind: fix
title: Fully busy and doing nothing
chapter: delay-and-utilization
order: 2
concepts: [metrics, blocking, timers]
measure:
  kind: block
  budget: 15
hints:
  - >-
    Utilization is high and CPU use is low, so the thread is waiting
    somewhere other than poll.
  - >-
    Replace the pause with an awaited timer, and then think about four
    callers at once. What does each one read in `lastSent`?
  - >-
    The block was also making callers take turns. Keep a promise for the
    previous caller's turn, and chain each new turn to it.
wrong:
  all-wake-together:
    fails: results
    saying: apart
  awaits-in-a-loop:
    fails: budget
    saying: ticks and microtasks
  spins-on-immediates:
    fails: results
    saying: never slept
  failure-breaks-the-chain:
    fails: results
    saying: refused
