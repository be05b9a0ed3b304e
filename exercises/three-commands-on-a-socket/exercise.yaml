version: 1
kind: predict
title: Commands on a socket
chapter: poll-and-pending
order: 3
concepts: [poll, ticks]
hints:
  - >-
    The server reads only in poll, and then takes everything that has
    arrived.
  - >-
    The client's listener is itself running in poll. Which of its writes
    happen before the next one?
  - >-
    The drain and check both come before the next poll. The callback of
    a small write is a tick.
decoys:
  - server read ADD;
  - server read TAX;
  - server read PAY;
  - server read ADD;TAX;
  - server read ADD;TAX;PAY;BYE;
