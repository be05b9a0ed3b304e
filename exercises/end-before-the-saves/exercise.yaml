version: 1
kind: predict
title: Finished, it says
chapter: backpressure
order: 3
concepts: [backpressure, events, async-await]
decoys: ['import finished, saved 2']
hints:
  - >-
    Does `emit` wait for the promise that a listener returns?
  - >-
    The stream delivers all its rows without needing the loop to turn.
  - >-
    `end` says that the stream has no more rows. The timers have not
    fired by then.
