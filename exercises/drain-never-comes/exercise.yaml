version: 1
kind: predict
title: The download is cancelled
chapter: backpressure
order: 4
concepts: [backpressure, exit, async-await]
decoys: [exit code 1, sending footer]
hints:
  - >-
    What is `download` waiting for when the stream is destroyed?
  - >-
    `once` settles on the event that it was given, or on an `error`
    event. `destroy()` with no argument emits only `close`.
  - >-
    A function that is never resumed never reaches its `finally`, and a
    pending promise does not keep the process alive.
