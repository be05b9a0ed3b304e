version: 1
kind: fix
title: An import with no brakes
chapter: backpressure
order: 2
concepts: [backpressure, events]
measure:
  kind: custom
  label: number of rows read and not yet saved
  budget: 25
  advice: Take rows from the stream only as fast as they are saved.
hints:
  - Who waits for the promise that the `'data'` listener returns?
  - >-
    Limiting the saves is not enough if the rows pile up in front of
    them. The stream itself has to stop.
  - Read the stream with `for await`, and await each save in the body.
wrong:
  sleeps-after-each-row: { fails: budget }
  chained-saves:
    fails: budget
  read-it-all-first:
    fails: budget
  pause-without-resume:
    fails: never-settles
