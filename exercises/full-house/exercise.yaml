version: 1
kind: predict
title: Two places and a short queue
chapter: production-patterns
order: 1
concepts: [concurrency, async-await]
decoys: [scan started, scan done, song refused]
hints:
  - >-
    An async function runs until its first `await`. Which of the four
    calls print during the script?
  - One call is queued, and the next finds the queue full.
  - >-
    Resolving the waiter's promise queues a microtask. The function that
    resolved it carries on first.
