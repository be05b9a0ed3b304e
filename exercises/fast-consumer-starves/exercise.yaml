version: 1
kind: predict
title: A consumer that keeps up
chapter: backpressure
order: 5
concepts: [backpressure, starvation]
decoys: [waiting for room]
hints:
  - >-
    What does `write` return when the chunk is finished before the call
    is?
  - >-
    An `await` that is never reached suspends nothing.
  - >-
    The whole function runs inside the script. The callbacks given to
    `write` are ticks.
