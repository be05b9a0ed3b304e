version: 1
kind: predict
title: Two sessions expire
chapter: phases
order: 1
concepts: [phases, ticks, microtasks]
hints:
  - >-
    Both callbacks belong to one phase. When does Node drain?
  - >-
    A drain follows each callback, and not only each phase.
  - >-
    Everything that the first timer defers is finished, tick first,
    before the second timer starts.
