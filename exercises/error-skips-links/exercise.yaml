version: 1
kind: predict
title: An error in one of two chains
chapter: promises
order: 3
concepts: [promises, promise-hops]
hints:
  - >-
    The two chains take turns, a link at a time. Write them side by
    side.
  - >-
    A rejection does not jump to the `catch`. It is passed along by
    every link in between.
  - >-
    In hop 2 the first chain prints nothing. Its `catch` runs in hop 3,
    and returns normally.
