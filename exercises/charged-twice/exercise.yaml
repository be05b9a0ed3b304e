version: 1
kind: predict
title: A deadline and a second try
chapter: production-patterns
order: 2
concepts: [concurrency, promises, rejections]
hints:
  - What does `Promise.race` do to the promise that loses?
  - >-
    Each race has a loser that settles later. One prints, and the other
    rejects.
  - >-
    `race` attached handlers to both of its promises, so the second
    deadline's rejection counts as handled.
