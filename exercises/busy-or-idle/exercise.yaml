version: 1
kind: predict
title: Three kinds of waiting
chapter: delay-and-utilization
order: 1
concepts: [metrics, blocking]
decoys: ['slow query: busy', 'rate limiter: idle', 'job watcher: idle']
hints:
  - Utilization counts one thing as idle time. What is it?
  - For each task, ask whether the loop gets to sleep in poll.
  - >-
    `Atomics.wait` sleeps inside a callback, and `await null` never
    leaves the drain.
