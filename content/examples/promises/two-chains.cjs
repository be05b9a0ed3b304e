Promise.resolve()
  .then(() => console.log('photo resized'))
  .then(() => console.log('photo stored'))
  .then(() => console.log('photo published'));

Promise.resolve()
  .then(() => console.log('post checked'))
  .then(() => console.log('post published'));
