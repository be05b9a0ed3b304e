version: 1
kind: predict
title: Removing a tree of folders
chapter: call-stack
order: 1
concepts: [call-stack]
hints:
  - >-
    Follow `done`. Is it ever handed to something that defers it?
  - >-
    `forEach` and `done()` are plain calls. A folder's `remove` stays on
    the stack until its children's have returned.
  - >-
    The deepest folder is the first to reach `done()`. The immediate
    needs an empty stack.
