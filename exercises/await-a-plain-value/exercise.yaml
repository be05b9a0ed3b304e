version: 1
kind: predict
title: A cached answer
chapter: async-await
order: 2
concepts: [async-await, microtasks]
hints:
  - >-
    Does `await` look at whether its value is ready?
  - >-
    Each `await` puts the rest of its function at the back of the
    microtask queue.
  - >-
    `quote` is suspended once for each of its two awaits. The `then`
    handler is queued between them.
