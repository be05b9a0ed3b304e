version: 1
kind: predict
title: A watchdog and a forgotten promise
chapter: starvation
order: 3
concepts: [starvation, rejections]
hints:
  - >-
    Nothing in the retry loop waits for the event loop, so it all
    happens in one drain.
  - >-
    Nobody handles the rejection from `audit`. At what point does Node
    look for unhandled rejections?
  - >-
    The drain runs to its end, and the process dies before the loop
    starts.
decoys:
  - exit code 0
