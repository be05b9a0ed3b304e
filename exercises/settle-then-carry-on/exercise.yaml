version: 1
kind: predict
title: Over the limit
chapter: promises
order: 2
concepts: [promises, microtasks]
hints:
  - >-
    `reject` is a function. What happens after a function returns?
  - >-
    It settles the promise and queues a handler. The timer's callback
    still has two lines to go, and a promise settles only once.
  - >-
    The handler is a microtask. Those run after each callback, before
    the loop starts the next.
