version: 1
kind: predict
title: Two orders, two connections
chapter: chasing-latency
order: 4
concepts: [concurrency, async-await, exit, es-modules]
decoys: [desk audited, chair audited, 0 waiting, 1 waiting]
hints:
  - How many connections does one order hold at its peak?
  - >-
    Follow `free` when the desk and the chair are ordered together. Who
    will release a connection, and what must happen first?
  - >-
    Each order holds one connection and waits for the other's. A pending
    promise does not keep a process alive.
