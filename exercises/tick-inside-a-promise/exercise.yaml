version: 1
kind: predict
title: A callback inside a chain
chapter: ticks-and-microtasks
order: 3
concepts: [ticks, microtasks, promises]
hints:
  - >-
    `audit` is called twice. For each call, ask what kind of code is
    running at that moment.
  - >-
    The second call is made from a microtask. When does Node next look
    at the tick queue?
  - >-
    Each handler in the chain queues the next as it returns, so the
    microtask queue is not empty until the whole chain has run.
