version: 1
kind: predict
title: A welcome with no delay
chapter: inside-node
order: 1
concepts: [timers]
hints:
  - >-
    `setTimeout` notes a function down and returns. Who calls that
    function?
  - >-
    The event loop calls it, and the loop shares its thread with the
    script.
  - >-
    Every line of the script runs before any callback does, including
    the line after `signUp` has returned.
