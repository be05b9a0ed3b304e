function queueBoth(place) {
  process.nextTick(() => console.log(`${place}: tick`));
  queueMicrotask(() => console.log(`${place}: microtask`));
}

setTimeout(() => queueBoth('from a timer'), 0);

setTimeout(() => {
  Promise.resolve().then(() => queueBoth('from a then'));
}, 50);
