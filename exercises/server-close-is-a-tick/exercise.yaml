version: 1
kind: predict
title: Is the port free?
chapter: check-and-close
order: 4
concepts: [close, ticks, immediates]
hints:
  - >-
    What is being closed here, a socket or a server? They report it in
    different ways.
  - >-
    This server has no connections, so it has nothing to wait for.
  - >-
    An idle server queues a tick that emits `'close'`. Ticks go before
    microtasks here, and both go before check.
