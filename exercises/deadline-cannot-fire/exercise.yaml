version: 1
kind: predict
title: A deadline for a slow render
chapter: blocking-the-loop
order: 1
concepts: [blocking, timers, async-await]
hints:
  - >-
    The deadline passes while `render` is running. What does its callback
    need before it can run?
  - >-
    `render` has no `await`, so its promise is already fulfilled when
    `Promise.race` receives it.
  - >-
    The code after the `await` runs in the drain. The loop does not reach
    the timers until that is over.
