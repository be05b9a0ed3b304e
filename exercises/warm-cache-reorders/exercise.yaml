version: 1
kind: predict
title: The second visit
chapter: working-out-any-order
order: 2
concepts: [call-stack, immediates, ticks]
hints:
  - >-
    Follow each path through `template` separately. Which of them calls
    back before returning?
  - >-
    On the second call the callback runs on the stack of `render`,
    before the line that follows the call.
  - >-
    The first callback runs from an immediate. It calls `render` again
    at once, and the tick that it queued waits until all of that has
    returned.
