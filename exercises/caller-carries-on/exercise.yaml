version: 1
kind: predict
title: Who waits for the audit?
chapter: async-await
order: 1
concepts: [async-await]
hints:
  - >-
    An async function starts running as soon as it is called.
  - >-
    The `await` is inside `audit`. Does `handle` await anything?
  - >-
    `audit` returns a promise at its `await`. `handle` and the script
    both finish before the timer can settle it.
