version: 1
kind: fix
title: When every request fails at once
chapter: async-stack-traces
order: 1
concepts: [stack-traces, blocking]
measure:
  kind: block
  budget: 20
hints:
  - >-
    One failure costs 3 ms. Forty are rejected by one callback, and
    their handlers all run in its drain.
  - >-
    How many different stack traces are there among the forty?
  - >-
    Keep a `Map` from `error.stack` to its mapped form. Or map one error
    per turn of the loop, each after the one before.
wrong:
  deferred-together:
    fails: budget
  cached-by-message:
    fails: results
