version: 1
kind: predict
title: Whose request is it?
chapter: async-stack-traces
order: 4
concepts: [stack-traces, events, promises]
decoys: ['listener ran for basket', 'handler ran for refresh']
hints:
  - >-
    A context is saved when Node queues or registers a callback: a
    timer, a tick, a `then`.
  - >-
    `emit` is a plain call, so a listener runs in the context of
    whoever emits.
  - >-
    A `then` handler keeps the context in which `then` was called,
    whoever resolves the promise.
