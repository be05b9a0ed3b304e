version: 1
kind: predict
title: Cancelling two exports
chapter: starvation
order: 1
concepts: [starvation, immediates]
hints:
  - >-
    The cancellation is an immediate, so it needs the loop to reach
    check.
  - >-
    One export continues in the drain. The other continues in check, one
    step in each iteration.
  - >-
    The CSV export is finished before the loop starts. The first check
    holds a PDF step and then the cancellation.
decoys:
  - csv cancelled
  - pdf wrote body
  - pdf wrote footer
