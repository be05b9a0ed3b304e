version: 1
kind: fix
title: Survive a mass disconnect
chapter: check-and-close
order: 1
concepts: [close, immediates]
measure:
  kind: custom
  label: number of writes for one drop
  budget: 3
  advice: >-
    There is a drain after each close listener. Gather the sessions, and
    write from a callback that runs after the whole close phase.
hints:
  - >-
    The sockets all report in one close phase. Which queues run between
    two of their listeners, and which only after the last?
  - >-
    Let each listener add its session to a list, and let the first of
    them queue an immediate that saves the list.
  - >-
    `shutDown` resumes in the drain of the last `'close'`, when that
    immediate is still waiting. Save the list before you disconnect.
wrong:
  gathers-until-a-tick: { fails: budget }
  an-immediate-each: { fails: budget }
  disconnects-before-check: { fails: results, saying: is lost }
  trusts-the-servers-close: { fails: results, saying: is lost }
  runs-only-once: { fails: results, saying: a later close }
