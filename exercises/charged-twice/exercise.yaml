version: 1
kind: predict
title: A deadline and a second try
chapter: production-patterns
order: 2
concepts: [concurrency, promises, rejections]
decoys:
  - primary replied
  - gave up on standby
  - mailer sent the receipt
  - mailer replied
hints:
  - >-
    Which of the primary's two sleeps is in progress at 200 ms, and what
    has happened by then?
  - >-
    An abort rejects the sleep that is in progress. Now see which signal
    each of the later calls is given.
  - >-
    The standby has a new signal and 200 ms of its own. The mailer has
    one that has already aborted.
