version: 1
kind: predict
title: Leaving in a hurry
chapter: phases
order: 5
concepts: [exit, phases, ticks]
decoys: [refund unlocked, refund acknowledged, reminder started]
hints:
  - >-
    The first job goes well. What follows each callback?
  - >-
    `process.exit()` does not return, and it does not drain.
  - >-
    After the second job starts, only the `exit` listener runs: no
    `finally`, no tick, no third job and no `beforeExit`.
