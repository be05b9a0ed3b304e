version: 1
kind: predict
title: Where can the reload get in?
chapter: starvation
order: 4
concepts: [starvation, races, poll]
hints:
  - >-
    The `stat` is one trip, and its callback runs in whichever poll
    comes after it has finished.
  - >-
    Only one of the two `await`s lets the loop turn.
  - >-
    The reload can come between two pages, or at the end. It cannot
    split a page, or come before the first.
