version: 1
kind: predict
title: Who sees the stall
chapter: delay-and-utilization
order: 3
concepts: [metrics, ticks, microtasks]
decoys:
  - 'handler: stall seen'
  - 'middleware: stall seen'
  - 'dashboard: all clear'
  - 'pager: stall seen'
hints:
  - The histogram is filled by a timer. When can that timer next run?
  - >-
    Two of the checks are in the same drain as the block. The code after
    an `await` is a microtask, which decides their order.
  - >-
    The long gap is recorded once the loop reaches its timers, and stays
    until `reset()`.
