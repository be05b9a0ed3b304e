version: 1
kind: fix
title: Survive a mass disconnect
chapter: check-and-close
order: 1
concepts: [close, immediates, blocking]
measure:
  kind: block
  budget: 25
hints:
  - >-
    One `archive` is well within the budget. How many of them run in one
    close phase?
  - >-
    If each listener calls `setImmediate`, how many immediates are
    waiting when check begins?
  - >-
    Let the listener add the session to a shared list. Keep just one
    immediate waiting, which archives one session and queues itself again
    while the list has more.
wrong:
  an-immediate-each:
    fails: budget
  a-promise-each:
    fails: budget
  runs-only-once:
    fails: results
    saying: later disconnect
  stays-online:
    fails: results
    saying: still online
