version: 1
kind: fix
title: A worker for every invoice
chapter: blocking-the-loop
order: 3
concepts: [workers, concurrency]
measure:
  kind: custom
  label: number of workers started
  budget: 3
  advice: Keep each worker when its job is done, and give it the next.
hints:
  - >-
    Read `invoice-worker.cjs`. It will answer any number of messages, so
    nothing forces you to terminate it after one.
  - >-
    Keep a list of waiting jobs and a list of idle workers. If a worker
    holds one job at a time, you always know whose reply has come.
  - >-
    Write a `dispatch()` that pairs jobs with idle workers, and starts a
    worker if there are fewer than three. Call it when a job arrives,
    when a reply arrives and when a worker exits. On `'exit'`, reject the
    job that the worker held.
wrong:
  three-at-a-time:
    fails: budget
  shared-listeners:
    fails: results
    saying: its own order
  ignores-exit:
    fails: never-settles
