version: 1
kind: predict
title: Checking two uploads
chapter: poll-and-pending
order: 2
concepts: [poll, ticks]
hints:
  - >-
    Both of the first two jobs have finished before the loop starts, so
    one poll collects them together.
  - >-
    A drain follows each callback in the batch. Does a job that finishes
    during the batch join it?
  - >-
    The batch is fixed when it is collected. The quota check waits for
    the next poll, and check comes before that.
