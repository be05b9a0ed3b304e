version: 1
kind: predict
title: Who waits for a thread?
chapter: thread-pool
order: 4
concepts: [thread-pool]
decoys:
  [
    'name resolved, hashes done: false',
    'address resolved, hashes done: true',
    'loop turned, hashes done: true',
  ]
hints:
  - >-
    How many threads are free when the lookups are made?
  - >-
    Looking up a name is a pool job. An IP address needs no looking up,
    and is answered from a tick.
  - >-
    The name cannot be looked up until a hash has ended, and that hash
    is reported first.
