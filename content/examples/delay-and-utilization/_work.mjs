export function work(ms) {
  const until = performance.now() + ms;
  while (performance.now() < until);
}
