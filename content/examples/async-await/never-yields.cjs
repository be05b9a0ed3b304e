async function timerFires(pause) {
  let fired = false;
  setTimeout(() => (fired = true), 1);
  const end = Date.now() + 30;
  while (!fired && Date.now() < end) await pause();
  return fired;
}

const aPromise = () => Promise.resolve();
const aTurn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  console.log('promises:', await timerFires(aPromise));
  console.log('turns:', await timerFires(aTurn));
})();
