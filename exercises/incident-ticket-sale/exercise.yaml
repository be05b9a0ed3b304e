version: 1
kind: fix
title: The ticket sale
chapter: chasing-latency
order: 3
concepts: [metrics, concurrency]
measure:
  kind: latency
  budget: 25
causes:
  - id: blocked-loop
    text: Something holds the thread for one long stretch.
    why: Loop delay is close to zero. Timers ran on time throughout.
  - id: saturated-thread
    text: There are more requests than one thread can serve.
    why: Utilization is low. The main thread is asleep most of the time.
  - id: full-pool
    text: The thread pool is full.
    why: >-
      Pool wait is close to zero. A set of database connections is often
      called a pool too, but it has nothing to do with those threads.
  - id: dependency
    text: Requests are queuing for the database.
    right: true
    why: >-
      Neither the loop nor the pool accounts for any of the latency, so
      the wait is at an `await` for something else. The median is quick,
      so the queries themselves are not slow.
hints:
  - >-
    When no other figure is the size of latency p99, list what the slow
    route awaits. `db.cjs` shows what each of those can wait for.
  - >-
    There are four connections. What is a purchase doing for most of the
    time that it holds one?
  - >-
    Release the connection before charging the card, and take one again
    to record the sale. Release it in a `finally` both times.
wrong:
  outwaits-the-traffic:
    fails: results
    saying: had not finished
  puts-the-sale-off: { fails: budget }
  yields-first:
    fails: budget
  sells-before-payment:
    fails: results
    saying: declined
  connects-early:
    fails: results
    saying: released
  gives-up-waiting:
    fails: results
    saying: seats
