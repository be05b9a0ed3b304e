version: 1
kind: predict
title: An event inside an event
chapter: call-stack
order: 2
concepts: [events, call-stack]
hints:
  - >-
    Nothing in this program gives a callback to the event loop.
  - >-
    Replace each `emit` with calls to the listeners that have been added
    by then.
  - >-
    The inner `emit` finishes before the next line of its listener. The
    outer one finishes before the last listener is added.
