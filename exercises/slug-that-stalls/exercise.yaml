version: 1
kind: fix
title: The name that stops the server
chapter: blocking-the-loop
order: 2
concepts: [blocking]
measure:
  kind: block
  budget: 20
  advice: >-
    One call to a regular expression cannot be interrupted or sliced.
    Leave it only one way to match.
hints:
  - >-
    The slow names are short, and they are all invalid. What does the
    engine do when a match fails near the end?
  - >-
    The hyphen is optional, so a run of letters can be divided among the
    repeats of the group in a great many ways.
  - >-
    Match one word, and then any number of groups that each must begin
    with a hyphen. Or split on hyphens and test each part.
wrong:
  checks-characters-first:
    fails: budget
  races-a-timeout:
    fails: budget
  short-names-only:
    fails: results
    saying: any length
  any-hyphens:
    fails: results
