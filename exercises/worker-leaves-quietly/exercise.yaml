version: 1
kind: predict
title: Thumbnails for an album
chapter: blocking-the-loop
order: 5
concepts: [workers, exit, async-await]
decoys:
  - 'empty.png failed'
  - 'empty.png resized'
  - 'dog.png resized'
  - 'exit code 3'
  - 'exit code 1'
hints:
  - >-
    For each file, which events does its `Worker` emit, and which of them
    does `resize` listen for?
  - >-
    `process.exit()` in a worker ends that thread. It is not an uncaught
    exception.
  - >-
    A promise that is never settled keeps nothing alive. When the last
    worker has gone, what is left for the loop to wait for?
