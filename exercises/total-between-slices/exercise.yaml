version: 1
kind: predict
title: An audit in slices
chapter: blocking-the-loop
order: 3
concepts: [blocking, immediates, async-await]
decoys:
  - 'bank holds 300'
  - 'bank holds 250'
  - 'checked savings: 50'
  - 'checked current: 100'
hints:
  - >-
    `audit` runs up to its first `await` before `transfer` is called.
    After that, they take turns.
  - >-
    Write down the batch of immediates for each iteration, and the three
    balances after each callback.
  - >-
    The transfer happens in the first check phase, just after the audit's
    second slice. Which accounts have been read by then?
