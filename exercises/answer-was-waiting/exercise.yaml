version: 1
kind: predict
title: Two lookups with a deadline
chapter: poll-and-pending
order: 4
concepts: [poll, timers, phases]
hints:
  - >-
    Each time, both the result and the deadline are ready when the work
    ends. Which does the loop reach first?
  - >-
    One call is made from check, and the other from the timers phase.
    Move round the ring from each.
  - >-
    After check come the timers. After the timers comes poll, since a
    timer set during a pass cannot join it.
decoys:
  - avatar found
  - banner timed out
  - banner came too late
