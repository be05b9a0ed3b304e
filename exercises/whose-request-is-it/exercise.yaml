version: 1
kind: predict
title: Whose request is it?
chapter: async-stack-traces
order: 4
concepts: [stack-traces, events, promises]
decoys: ['listener ran for basket', 'handler ran for refresh']
hints:
  - >-
    A context is saved when you hand a callback to a timer, a tick or a
    promise.
  - >-
    `emit` is a plain call, so a listener runs in the context of
    whoever emits.
  - >-
    A `then` handler keeps the context in which `then` was called,
    whoever resolves the promise.
