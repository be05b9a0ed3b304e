version: 1
kind: predict
title: Before or after the await
chapter: async-stack-traces
order: 3
concepts: [stack-traces, async-await, rejections]
decoys: ['empty order: caller lost', 'large order: caller known']
hints:
  - >-
    Up to its first `await`, an async function runs on its caller’s
    stack.
  - >-
    After the `await`, the caller appears only if it is awaiting too.
  - >-
    An early throw rejects the promise, so its `catch` handler is a
    microtask. The late one needs a hop to resume first.
