version: 1
kind: predict
title: One listener objects
chapter: call-stack
order: 4
concepts: [events, call-stack]
hints:
  - >-
    Write down the frames that are on the stack at the `throw`.
  - >-
    The inner `try` has no `catch`. The error passes through it, and
    through `emit`, which still had a listener to call.
  - >-
    The script catches the error, so the process lives. Does a throw
    take back anything that was queued before it?
