version: 1
kind: predict
title: One helper, three places
chapter: working-out-any-order
order: 3
concepts: [es-modules, async-await, ticks, phases]
hints:
  - >-
    At each call, ask whether the running code is a microtask.
  - >-
    The top level of a module is, and so is everything after an
    `await`. A plain callback is not.
  - >-
    The immediate prints its own pair, tick first. Its `resolve` queues
    the rest of the module behind its microtask, so that pair is
    printed in the same drain.
