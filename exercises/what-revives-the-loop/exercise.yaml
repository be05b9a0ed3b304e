version: 1
kind: predict
title: The last flush
chapter: phases
order: 4
concepts: [exit, phases]
hints:
  - >-
    An unreferenced timer does not keep the loop alive.
  - >-
    `beforeExit` is emitted each time the loop runs out of work. A
    timer revives it. A tick does not.
  - >-
    The first `beforeExit` starts a timer, so there is a second. That
    one starts only a tick, so `exit` follows its drain.
