version: 1
kind: fix
title: The read was asynchronous
chapter: poll-and-pending
order: 1
concepts: [poll, blocking]
hints:
  - >-
    The read happens on the pool. Where does the parse happen, and can
    it be paused?
  - >-
    One call to `JSON.parse` cannot be divided, but each line of this
    file can be parsed alone, once its comma is removed.
  - >-
    Give `fs.createReadStream(file)` to `readline.createInterface` as
    its `input`, and loop over the lines with `for await`. Each 64 KiB
    then arrives in a poll of its own.
measure:
  kind: block
  budget: 20
wrong:
  streams-into-one-parse: { fails: budget }
  parses-in-an-immediate: { fails: budget }
  lines-in-one-go: { fails: budget }
  worker-posts-every-sale: { fails: budget }
  chunks-as-lines: { fails: error }
