const source = Promise.resolve();

source
  .then(() => Promise.resolve('a promise'))
  .then((what) => console.log(`  after returning ${what}`));

source
  .then(() => 'a value')
  .then((what) => console.log(`  after returning ${what}`));

// A ruler: its line closes each round of the queue.
let ruler = source;
for (const hop of [1, 2, 3, 4]) {
  ruler = ruler.then(() => console.log(`end of hop ${hop}`));
}
