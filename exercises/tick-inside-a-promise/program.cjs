function audit(line) {
  process.nextTick(() => console.log(line));
}

setTimeout(() => console.log('session expired'), 0);

Promise.resolve()
  .then(() => {
    console.log('password checked');
    audit('login recorded');
  })
  .then(() => console.log('token issued'))
  .then(() => console.log('cookie set'));

audit('attempt recorded');
