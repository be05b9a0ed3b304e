function saveProfile(done) {
  queueMicrotask(() => console.log('cache cleared'));
  process.nextTick(done);
  Promise.resolve().then(() => console.log('search updated'));
}

saveProfile(() => {
  console.log('profile saved');
  queueMicrotask(() => console.log('avatar resized'));
  process.nextTick(() => console.log('reply sent'));
});

process.nextTick(() => console.log('visit counted'));
