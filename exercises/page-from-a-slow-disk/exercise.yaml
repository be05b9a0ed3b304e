version: 1
kind: fix
title: Serve a page from a slow disk
chapter: inside-node
order: 1
concepts: [blocking]
measure:
  kind: block
  budget: 20
  advice: A synchronous read holds the thread wherever it is called from.
hints:
  - >-
    The handler computes almost nothing. What is the main thread doing
    for all that time?
  - >-
    `disk.readFile(path, 'utf8', callback)` returns at once. The text
    arrives in the callback, so that is where you can reply.
  - >-
    The callback is given `(error, text)`. Replace the `try` with a test
    of `error`, and take care to reply only once.
wrong:
  reads-in-a-timer:
    fails: budget
  replies-too-soon:
    fails: results
    saying: a long page
  keeps-the-try:
    fails: results
    saying: a missing page
  replies-twice:
    fails: results
    saying: number of replies
