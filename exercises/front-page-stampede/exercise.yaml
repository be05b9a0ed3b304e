version: 1
kind: fix
title: The moment the cache expires
chapter: production-patterns
order: 2
concepts: [concurrency, promises, rejections]
measure:
  kind: custom
  label: number of loads for one burst of readers
  budget: 1
  advice: Readers who arrive during a load should share it.
hints:
  - What does a second reader find in `entries` while the first awaits?
  - >-
    Store something before the `await`. The load's promise can be given
    to any number of readers.
  - >-
    Keep a second map of the loads in progress, by key. Delete from it
    when the load settles, whether it succeeded or not.
wrong:
  shares-for-one-tick: { fails: budget }
  remembers-the-failure:
    fails: results
    saying: failed load
  one-load-for-all-keys:
    fails: results
    saying: different keys
  readers-take-turns:
    fails: budget
  never-expires:
    fails: results
    saying: expired
