version: 1
kind: predict
title: Delays from a settings file
chapter: timers
order: 2
concepts: [timers]
hints:
  - >-
    Work out the number that each call really receives. One of the
    settings is missing.
  - >-
    Text is converted to a number and fractions are dropped. Anything
    that is not between 1 and about 24.8 days becomes 1.
  - >-
    Four of the five timers join the 1 ms list, which is first in, first
    out.
