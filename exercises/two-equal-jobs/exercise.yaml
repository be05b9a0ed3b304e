version: 1
kind: predict
title: Two of a kind
chapter: thread-pool
order: 5
concepts: [thread-pool, races]
decoys: [sending large and small]
hints:
  - >-
    The jobs start in order, on different threads.
  - >-
    Nothing decides which of two equal jobs ends first.
  - >-
    Each callback is followed by its own drain. `Promise.all` reports
    in the order of its list, however they ended.
