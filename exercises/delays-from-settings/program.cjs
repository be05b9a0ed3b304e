const settings = {
  warmUpMs: '100',
  idleMs: Infinity,
  flushMs: 1.9,
  greetMs: 0,
};

function plan(message, ms) {
  setTimeout(() => console.log(message), ms);
}

plan('cache warmed', settings.warmUpMs);
plan('log flushed', settings.flushMs);
plan('idle client dropped', settings.idleMs);
plan('token renewed', settings.renewSeconds * 1000);
plan('greeting sent', settings.greetMs);
