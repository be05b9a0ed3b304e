version: 1
kind: predict
title: Which part is luck?
chapter: working-out-any-order
order: 4
concepts: [races, poll, immediates, phases]
decoys: [using overrides]
hints:
  - >-
    How many trips does a read take when the file is missing?
  - >-
    One trip might have finished by the first poll, or might not.
  - >-
    Either callback can go first. Whichever does, its own drain follows
    it directly, and the two immediates keep the order in which they
    were queued.
