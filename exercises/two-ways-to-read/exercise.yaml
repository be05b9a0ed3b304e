version: 1
kind: predict
title: Two ways to read a setting
chapter: inside-node
order: 2
concepts: [blocking]
decoys:
  - page drawn with dark theme, Welsh language
  - page drawn with default theme, default language
hints:
  - >-
    One of the two reads has finished by the time its call returns.
    Which?
  - >-
    While `readFileSync` waits for the disk, it keeps the main thread.
    No callback can use that pause.
  - >-
    `theme` is assigned in a callback, and callbacks start after the
    script's last line.
