version: 1
kind: predict
title: Three guarded imports
chapter: call-stack
order: 5
concepts: [call-stack, immediates]
decoys:
  - prices failed
  - parsing stock.csv
  - stock failed
  - stock closed
hints:
  - >-
    For each call of `parse`, ask whether `guarded` is beneath it on the
    stack.
  - >-
    The task for `prices` only queues an immediate, and that succeeds.
    `guarded` has returned before the parsing starts.
  - >-
    The first immediate throws with no `catch` on its stack. What
    becomes of the second?
