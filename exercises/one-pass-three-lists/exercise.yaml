version: 1
kind: predict
title: The morning after a stall
chapter: timers
order: 5
concepts: [timers, phases]
hints:
  - >-
    Sort the timers into lists by duration, and note which are due when
    the script ends at 300 ms.
  - >-
    A pass takes the list with the earliest deadline and runs every due
    timer in it before it looks at another list.
  - >-
    The pass reads the clock once, at 300 ms. A timer that falls due
    after that waits for the next pass, and check comes first.
