version: 1
kind: predict
title: One turn for the template
chapter: poll-and-pending
order: 1
concepts: [poll, phases]
hints:
  - >-
    Poll comes before check, but it does not wait while an immediate is
    queued.
  - >-
    The read does not start until the callback of `stat` has run. How
    many polls does that make, at the least?
  - >-
    Loading takes at least two iterations, and the immediate runs in the
    first.
decoys:
  - rendered with the custom template
