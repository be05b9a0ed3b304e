version: 1
kind: fix
title: Check a password off the thread
chapter: thread-pool
order: 1
concepts: [thread-pool, blocking]
measure:
  kind: block
  budget: 20
hints:
  - >-
    `verify` is an async function. Which thread computes the key?
  - >-
    A hash cannot be cut into slices, and putting it off does not
    shorten it. `node:crypto` can run it somewhere else.
  - >-
    Use `scrypt` with a callback, or `promisify(scrypt)`, with the same
    arguments.
wrong:
  deferred:
    fails: budget
  blocks-to-refuse:
    fails: budget
  cheaper-hash:
    fails: results
  callback-not-awaited:
    fails: results
