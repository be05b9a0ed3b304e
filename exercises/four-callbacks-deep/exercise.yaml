version: 1
kind: predict
title: Paper and pencil
chapter: working-out-any-order
order: 1
concepts: [phases, ticks, microtasks, immediates, timers]
hints:
  - >-
    The loop is in poll. File each callback without reading its body.
  - >-
    Drain, then check, then timers. Drain again after every callback.
  - >-
    The immediate that is queued by a microtask joins the same check
    phase, behind the one already there.
