version: 1
kind: predict
title: Both inside the try
chapter: async-await
order: 5
concepts: [async-await, rejections]
decoys: [exit code 0]
hints:
  - >-
    Which promise settles first, and what is `dashboard` waiting for at
    that moment?
  - >-
    Node checks for rejections without a handler at the end of every
    drain.
  - >-
    When the orders fail, nothing has awaited that promise yet. The
    process ends there, and only the `exit` listener still runs.
