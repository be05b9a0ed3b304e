version: 1
kind: predict
title: Made here, thrown there
chapter: async-stack-traces
order: 1
concepts: [stack-traces, call-stack]
decoys: ['submit: absent', 'prepare: absent', 'expire: in the trace']
hints:
  - >-
    When is a stack trace recorded: at `new Error`, or at `throw`?
  - >-
    Which functions have been called and not returned at that moment?
  - >-
    The error is made while `prepare` and `submit` are on the stack.
    `expire` only throws it.
