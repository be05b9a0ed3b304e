version: 1
kind: predict
title: A polite-looking import
chapter: async-await
order: 3
concepts: [async-await, microtasks, ticks]
hints:
  - >-
    Who settles the promises that the import awaits: the loop, or
    nobody because they are settled already?
  - >-
    Resuming after an `await` is a microtask, and Node empties that
    queue before it looks at the ticks or the loop.
  - >-
    All three rows and the line after the loop belong to one run of
    microtasks. The tick follows, and the timer comes last.
