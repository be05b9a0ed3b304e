version: 1
kind: predict
title: Tick or promise
chapter: ticks-and-microtasks
order: 1
concepts: [ticks, microtasks]
hints:
  - Three of these lines are put off until later. One is not.
  - >-
    When the script ends, Node empties two queues before it looks at any
    timer. Promises use one, and `process.nextTick` uses the other.
  - After a CommonJS script, the tick queue is emptied first.
