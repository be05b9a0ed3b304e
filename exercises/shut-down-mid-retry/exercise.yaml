version: 1
kind: predict
title: Shutting down between retries
chapter: production-patterns
order: 3
concepts: [concurrency, events, ticks, microtasks]
decoys: ['refused, pausing 800 ms']
hints:
  - Which pause is in progress at 200 ms?
  - >-
    `abort()` calls its listeners as `emit` does. One of them rejects
    the sleep's promise, and another prints.
  - >-
    The rejection reaches `catch` through microtasks. The timer's
    callback is followed by an ordinary drain, with ticks first.
