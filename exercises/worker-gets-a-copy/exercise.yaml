version: 1
kind: predict
title: A basket sent to a worker
chapter: blocking-the-loop
order: 4
concepts: [workers, blocking]
decoys:
  - 'priced tea, milk, jam'
  - 'basket has tea, milk, jam, bag'
  - 'basket has tea, milk, bag'
  - 'priced tea, milk, jam, bag'
hints:
  - How many baskets are there, and when is each one made?
  - >-
    `postMessage` copies its argument during the call, even if the worker
    has not started yet.
  - >-
    The worker may reply during the block. Its reply is still a callback
    in poll, and the script and its drain come before that.
