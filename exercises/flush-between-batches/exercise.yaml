version: 1
kind: predict
title: A flush between batches
chapter: check-and-close
order: 3
concepts: [immediates, timers, races]
hints:
  - >-
    Which immediates are in the queue when the first check phase begins?
    Those run together.
  - >-
    The timeout is set during check, so the loop reaches the timers
    before it reaches check again.
  - >-
    Reaching a timer is not enough: its millisecond must have passed.
    Does anything in the program make sure of that?
