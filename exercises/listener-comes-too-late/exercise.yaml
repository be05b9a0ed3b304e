version: 1
kind: predict
title: Two connections, no host
chapter: ticks-and-microtasks
order: 5
concepts: [ticks, microtasks, events]
hints:
  - >-
    Both connections emit `'error'` from a tick. For each, is a listener
    attached by then?
  - >-
    The replica's listener is attached by a microtask, and the script
    leaves three ticks in the queue.
  - >-
    An `'error'` with no listener is thrown. Nothing catches it, so the
    process ends in the middle of the drain.
