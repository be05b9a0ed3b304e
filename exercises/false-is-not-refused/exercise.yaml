version: 1
kind: predict
title: What false means
chapter: backpressure
order: 1
concepts: [backpressure]
decoys: ['pears: room for more', 'figs: full', 'plums: room for more']
hints:
  - >-
    `write` returns `false` once the labels waiting, including the one
    being printed, reach the mark.
  - >-
    A label is kept whatever `write` returns. The first goes to the
    printer inside the call.
  - >-
    Each later label is printed when the one before is done. The
    `drain` event comes when none is left.
