version: 1
kind: predict
title: A booking against the clock
chapter: promises
order: 4
concepts: [promises, timers]
hints:
  - >-
    All three timers are set by the script. Put them in order, and ask
    what each one settles.
  - >-
    `all` needs both bookings. `race` takes whichever of its two
    promises settles first, fulfilled or rejected.
  - >-
    Losing a race does nothing to `booking`, its timer or the handler
    that is part of it.
