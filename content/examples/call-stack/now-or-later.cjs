function withLock(callback) {
  console.log('locked');
  callback();
  console.log('unlocked');
}

withLock(() => {
  ['a', 'b'].forEach((row) => console.log(`row ${row} updated`));
  setTimeout(() => console.log('row c updated'), 0);
});
