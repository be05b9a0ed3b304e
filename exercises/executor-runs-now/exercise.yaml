version: 1
kind: predict
title: When does it dial?
chapter: promises
order: 1
concepts: [promises]
hints:
  - >-
    There are three callbacks: an executor, a timer's and a handler.
    Which of them are deferred?
  - >-
    `new Promise` does not return until its executor has. It does not
    wait for anyone to call `then`.
  - >-
    The timer's callback needs the script to end, and the handler needs
    the `resolve` inside that callback.
