version: 1
kind: predict
title: Three timers, all refreshed
chapter: timers
order: 4
concepts: [timers, exit]
hints:
  - >-
    When the key is pressed, one of the three has fired, one has been
    cleared and one is still waiting.
  - >-
    A refresh starts a timer again from now, even one that has fired. It
    cannot bring back a cleared one.
  - >-
    An unreferenced timer still fires while something else keeps the
    process alive. The last referenced timer runs at 500 ms.
decoys:
  - lock released
  - user marked idle
