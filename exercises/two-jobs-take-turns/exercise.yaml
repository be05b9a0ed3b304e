version: 1
kind: predict
title: Two mailings, one thread
chapter: call-stack
order: 3
concepts: [immediates, call-stack]
hints:
  - >-
    How much of each mailing is done before its first `send` returns?
  - >-
    Keep a list of the waiting immediates. A new one goes at the back.
  - >-
    After the script, the list holds the reminder and then the survey.
    `done` is a plain call, made straight after a mailing's last item.
