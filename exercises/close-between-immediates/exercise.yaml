version: 1
kind: predict
title: Evicting a client
chapter: check-and-close
order: 5
concepts: [close, immediates, phases]
hints:
  - >-
    The connection arrives in poll. List the phases that follow, and put
    each callback in one of them.
  - >-
    The socket is destroyed during check. Which comes sooner from there:
    the close phase, or the next batch of immediates?
  - >-
    The socket's `'close'` comes after this check phase and before any
    timer. See what its listener does to the timeout.
