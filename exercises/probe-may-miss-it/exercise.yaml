version: 1
kind: predict
title: Three home-made probes
chapter: delay-and-utilization
order: 4
concepts: [metrics, races, immediates, timers]
decoys: [tracing reports lag, readiness reports no lag]
hints:
  - A probe reports the block only if it runs after the block.
  - >-
    The tick and the second immediate have fixed places. Has the timer?
  - >-
    From the main script, a zero timer races an immediate. If it loses,
    it waits for the whole check phase.
