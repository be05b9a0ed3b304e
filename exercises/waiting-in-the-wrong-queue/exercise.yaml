version: 1
kind: predict
title: Three impatient waits
chapter: starvation
order: 2
concepts: [starvation, ticks, microtasks, es-modules]
hints:
  - >-
    For each wait, ask which queue sets the flag and which queues the
    pause lets run.
  - >-
    Awaiting a settled promise stays in the microtask queue. Awaiting a
    tick lets both small queues run, and nothing else.
  - >-
    Only the second wait sees its flag. The tick for `config` runs as
    soon as any wait lets the ticks in.
decoys:
  - config ready
  - gave up on schema
  - database ready
