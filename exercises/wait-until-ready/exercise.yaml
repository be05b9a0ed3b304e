version: 1
kind: fix
title: The wait that prevents what it waits for
chapter: starvation
order: 1
concepts: [starvation, async-await, events]
hints:
  - >-
    The connection becomes ready in a callback from the loop. When does
    this function let the loop turn?
  - >-
    An immediate between checks lets it turn, and still checks thousands
    of times. Sleep between checks, or let the connection tell you.
  - >-
    If you listen for `'ready'`, check first, since the event may have
    been and gone. Remove your listener when you time out.
measure:
  kind: custom
  label: number of checks in one wait
  budget: 100
  advice: Let the loop sleep while you wait.
wrong:
  sleeps-once: { fails: results, saying: within 50 ms }
  polls-by-ticks: { fails: budget }
  polls-by-immediates: { fails: budget }
  only-listens: { fails: results, saying: already ready }
  leaves-its-listener: { fails: results, saying: listener }
