version: 1
kind: predict
title: A report and three notices
chapter: timers
order: 1
concepts: [timers]
hints:
  - >-
    No timer can run while the script is building the report.
  - >-
    Work out when each timer is due. Its delay counts from the moment
    that `setTimeout` is called.
  - >-
    The three are due at 100, 300 and 400 ms, and the script and its
    drain end at 250.
