version: 1
kind: predict
title: Taking turns
chapter: backpressure
order: 2
concepts: [backpressure, async-await]
hints:
  - >-
    The producer runs until a `write` returns `false`.
  - >-
    `drain` is emitted when the buffer is empty, not as soon as there
    is room.
  - >-
    The producer makes two rows, sleeps until both are stored, and then
    makes the third.
