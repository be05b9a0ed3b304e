let beats = 0;
const heart = setInterval(() => beats++, 10);
(async () => {
  for (let slice = 0; slice < 6; slice++) {
    const end = Date.now() + 8;
    while (Date.now() < end);
    await new Promise(setImmediate);
  }
  clearInterval(heart);
  console.log('heart kept beating:', beats > 0);
})();
