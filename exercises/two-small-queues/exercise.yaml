version: 1
kind: predict
title: Saving a profile
chapter: ticks-and-microtasks
order: 2
concepts: [ticks, microtasks]
hints:
  - >-
    Write down two lists, and add each callback to one of them as the
    script reaches it.
  - >-
    `queueMicrotask` and `then` add to the same list. Neither has
    priority over the other.
  - >-
    Node stays with the ticks until there are none, and that includes a
    tick queued by a tick.
