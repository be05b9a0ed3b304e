version: 1
kind: fix
title: When every request fails at once
chapter: async-stack-traces
order: 1
concepts: [stack-traces]
measure:
  kind: custom
  label: number of callbacks run as another request
  budget: 0
  advice: >-
    A function kept in an array sees the context of whoever calls it.
    Save each request's context while that request is still running.
hints:
  - >-
    Who is on the stack when `onLost` calls the callbacks? Which request
    opened that connection?
  - >-
    A request's context is current for one moment in this file: during
    its call to `query`.
  - >-
    In `query`, wrap the callback in `AsyncResource.bind`, from
    `node:async_hooks`, before it goes into the array.
wrong:
  an-immediate-each: { fails: budget }
  bound-when-sent: { fails: budget }
  bound-listeners: { fails: budget }
  all-sent-at-once: { fails: results, saying: one at a time }
  a-connection-each: { fails: results, saying: Share one }
