version: 1
kind: predict
title: A hash and a glance
chapter: thread-pool
order: 1
concepts: [thread-pool]
hints:
  - >-
    Both calls return at once. Where does each job run?
  - >-
    Each job gets a thread of its own, so neither waits for the other.
  - >-
    Callbacks run in the order that the jobs end.
