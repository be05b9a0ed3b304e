version: 1
kind: predict
title: A timer gets in
chapter: phases
order: 3
concepts: [phases, immediates, timers]
hints:
  - >-
    Check runs the immediates that were waiting when it began. Which
    are those?
  - >-
    Nothing from another phase can run between the two thumbnails,
    however overdue it is.
  - >-
    The immediate queued during check waits for the next iteration, and
    the timers pass lies in between.
