version: 1
kind: fix
title: Export to a slow client
chapter: backpressure
order: 1
concepts: [backpressure]
measure:
  kind: custom
  label: most data waiting for the client
  unit: bytes
  budget: 20000
  advice: Stop reading and writing rows when `write` returns false.
hints:
  - What does `client.write` return, and who is looking?
  - >-
    Waiting for `'drain'` bounds the memory. What happens to that wait
    when the client leaves?
  - >-
    Turn the loop into a generator of lines, and give it and the client
    to `pipeline` from `node:stream/promises`.
wrong:
  sleeps-after-each-row: { fails: budget }
  yields-to-the-loop:
    fails: budget
  one-big-write:
    fails: budget
  reads-every-row-first:
    fails: budget
  waits-only-for-drain:
    fails: never-settles
