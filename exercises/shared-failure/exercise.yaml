version: 1
kind: predict
title: One call, two callers, one failure
chapter: production-patterns
order: 4
concepts: [concurrency, promises, rejections]
hints:
  - >-
    Three handlers are attached to one promise. In what order were they
    attached?
  - What does `finally` return, and who is looking after that?
  - >-
    The promise from `finally` rejects as the original did, and has no
    handler when the drain ends.
