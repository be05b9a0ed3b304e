version: 1
kind: predict
title: Waiting for the database
chapter: inside-node
order: 4
concepts: [exit]
decoys:
  - 'seeding, connected: false'
hints:
  - >-
    `whenConnected` only adds a function to an array. Find the line that
    calls those functions, and count how often it runs.
  - >-
    What is in `waiting` at 100 ms? What is added afterwards?
  - >-
    After the second timer, Node has no timer, read or socket left. A
    function in an array does not keep it running.
