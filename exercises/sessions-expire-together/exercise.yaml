version: 1
kind: fix
title: Every session expires at once
chapter: timers
order: 2
concepts: [timers, blocking]
hints:
  - >-
    No callback is slow. How many of them does one timers pass run
    before the loop reaches poll?
  - >-
    Either give the sessions different deadlines, or expire a few
    milliseconds' worth at a time and yield in between.
  - >-
    If expired sessions wait in a queue, `touch` must take a session out
    of it. A `Map` from id to deadline, oldest first, needs only one
    timer.
measure:
  kind: block
  budget: 20
wrong:
  an-immediate-each: { fails: budget }
  one-big-sweep: { fails: budget }
  queue-ignores-touch: { fails: results, saying: after it was touched }
