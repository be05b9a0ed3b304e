function step(line, ms) {
  return new Promise((resolve) => {
    setTimeout(() => {
      console.log(line);
      resolve();
    }, ms);
  });
}

const booking = Promise.all([
  step('hotel booked', 300),
  step('flight booked', 100),
]).then(() => console.log('itinerary emailed'));

const deadline = step('time is up', 200).then(() => {
  throw new Error('too slow');
});

Promise.race([booking, deadline])
  .then(() => console.log('trip confirmed'))
  .catch(() => console.log('customer told to try again'));
