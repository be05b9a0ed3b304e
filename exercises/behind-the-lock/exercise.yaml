version: 1
kind: predict
title: A save during the backup
chapter: chasing-latency
order: 1
concepts: [concurrency, promises, timers]
hints:
  - A `then` handler never runs during the call to `then`.
  - >-
    The backup holds the lock while it sleeps. Does it hold the thread?
  - >-
    Timers run on time throughout. Only the task chained to `last` has
    to wait for the backup.
