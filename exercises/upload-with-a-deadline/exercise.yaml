version: 1
kind: predict
title: An upload with a deadline
chapter: inside-node
order: 3
concepts: [timers]
hints:
  - >-
    The script sets four timers, and they all wait at the same time.
    Write down when each is due.
  - >-
    The fifth timer does not exist until the callback around it runs.
    Its delay counts from then.
  - >-
    The inner timer is due at about 400 ms. Compare that with 300 and
    with 500.
