version: 1
kind: predict
title: A price from the cache
chapter: promises
order: 5
concepts: [promise-hops, promises]
decoys:
  - charged 3
  - receipt says 0
hints:
  - >-
    The second chain prints once at every hop, so use it as a ruler.
  - >-
    `priceOf` is a handler, and it returns a promise. How long does the
    next link wait, when that promise is already fulfilled?
  - >-
    Unwrapping takes hops 2 and 3. In hop 4 both chains have a handler
    to run, and the first chain is still in front.
