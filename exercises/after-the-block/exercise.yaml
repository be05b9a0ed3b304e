version: 1
kind: predict
title: What got done during the block
chapter: blocking-the-loop
order: 2
concepts: [blocking, thread-pool, async-await]
decoys: [site is missing, site/pages exists, logs is missing]
hints:
  - >-
    A block holds one thread. Which jobs had been handed to other threads
    before it began?
  - >-
    Each call to `prepare` runs as far as its first `await`. What has to
    happen before it can go round its loop again?
  - >-
    The pool makes `site` and `logs` during the block. Nobody asks for
    `site/pages` until poll has reported the first.
