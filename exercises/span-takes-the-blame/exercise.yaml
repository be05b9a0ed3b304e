version: 1
kind: predict
title: What the trace says
chapter: chasing-latency
order: 2
concepts: [metrics, blocking, async-await]
decoys:
  - database was quick
  - template was quick
  - cache was slow
  - audit log was slow
hints:
  - A stopwatch stops when the code after the `await` gets the thread.
  - What is the thread doing at 110 ms, when the database is ready?
  - >-
    The template's line prints in the drain after its block. The
    database's timer has to wait for both.
