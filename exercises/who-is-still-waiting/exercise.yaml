version: 1
kind: predict
title: Who is still waiting?
chapter: async-stack-traces
order: 2
concepts: [stack-traces, async-await]
decoys:
  [
    'decode: absent',
    'fetchImage: in the trace',
    'thumbnail: absent',
    'gallery: absent',
  ]
hints:
  - >-
    The error is made after an `await`, so only `decode` is really on
    the stack.
  - >-
    An async frame is shown for a function that is suspended at an
    `await`.
  - >-
    A function that returned a promise without awaiting it has
    finished. Those that wait above it are still found.
