version: 1
kind: predict
title: What false means
chapter: backpressure
order: 1
concepts: [backpressure]
decoys:
  - 'pears: full'
  - 'plums: room for more'
  - 'pomegranates: room for more'
hints:
  - >-
    `write` returns `false` once the bytes waiting, including those being
    printed, reach the mark.
  - >-
    A label is kept whatever `write` returns. An idle printer is given it
    inside the call.
  - >-
    The totals are 4, 9 and 14. `drain` comes when none is left, and the
    last label is over the mark by itself.
