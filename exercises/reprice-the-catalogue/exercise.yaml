version: 1
kind: fix
title: Every product at once
chapter: production-patterns
order: 1
concepts: [concurrency, async-await]
measure:
  kind: custom
  label: number of quotes in flight
  budget: 8
  advice: A quote is in flight from the moment that getQuote is called.
hints:
  - >-
    By the time `Promise.all` is called, `map` has started every request.
    The limit must come before the call to `getQuote`.
  - >-
    Start eight loops. Each takes the next index that nobody has taken,
    and awaits its quote.
  - >-
    Store each price at its own index. When a quote fails, set a flag
    that the other loops check before they take more.
wrong:
  limits-the-promises:
    fails: budget
  batches-of-eight:
    fails: results
    saying: slow quote
  order-of-arrival:
    fails: results
    saying: prices
  carries-on-after-failure:
    fails: results
    saying: after one had failed
