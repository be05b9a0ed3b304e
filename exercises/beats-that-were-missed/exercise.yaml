version: 1
kind: predict
title: A rota after a slow start
chapter: timers
order: 3
concepts: [timers]
hints:
  - >-
    Three beats would have fitted into the start-up. How many timers
    does an interval have?
  - >-
    An interval is one timer. It is set again each time it runs,
    counting from when that run began.
  - >-
    The first beat is at 700 ms. Count on from there, and stop at 1,000.
decoys:
  - west checked
  - east checked
  - centre checked
  - 'skipped: nothing'
  - 'skipped: centre'
