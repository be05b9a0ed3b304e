function queueBoth(place) {
  process.nextTick(() => console.log(`${place}: tick`));
  queueMicrotask(() => console.log(`${place}: microtask`));
}

queueBoth('from the top level');
setTimeout(() => queueBoth('from a timer'), 0);
