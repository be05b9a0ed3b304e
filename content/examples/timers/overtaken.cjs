function busyFor(ms) {
  const end = performance.now() + ms;
  while (performance.now() < end);
}

const start = performance.now();

function after(ms, name) {
  const due = Math.round(performance.now() - start + ms);
  setTimeout(() => console.log(`${name}, due at ${due} ms`), ms);
}

after(50, 'ping');
after(120, 'lease');
busyFor(200);
after(50, 'pong');
busyFor(100);
