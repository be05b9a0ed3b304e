version: 1
kind: fix
title: Remove duplicates from a long list
chapter: call-stack
order: 1
concepts: [blocking, call-stack]
measure:
  kind: block
  budget: 20
  advice: Look for a search that is repeated for every row.
hints:
  - >-
    There are two loops here. How many ids are compared for the
    ten-thousandth row?
  - >-
    `includes` goes through the whole array to learn one thing: whether
    this id has been seen. Something else can tell you in one step.
  - >-
    Make a `Set` of ids inside the function. Keep a row if the set lacks
    its id, and then add the id.
wrong:
  another-search:
    fails: budget
  last-row-wins:
    fails: results
    saying: a short list
  set-of-rows:
    fails: results
    saying: a short list
  object-reorders:
    fails: results
    saying: a short list
  remembers-old-lists:
    fails: results
    saying: a later list
