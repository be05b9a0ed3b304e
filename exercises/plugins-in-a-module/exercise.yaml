version: 1
kind: predict
title: Plugins in an ES module
chapter: ticks-and-microtasks
order: 4
concepts: [ticks, microtasks, es-modules]
hints:
  - >-
    The file ends in `.mjs`. What is its top level running as?
  - >-
    `emit` is an ordinary call, so the listener runs as whatever called
    `emit`. That is a different thing each time.
  - >-
    The top level is part of a microtask, so its microtasks go before its
    ticks. A timer's callback is followed by an ordinary drain.
