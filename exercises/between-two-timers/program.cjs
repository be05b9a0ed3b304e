function expire(user) {
  console.log(user, 'expired');
  Promise.resolve().then(() => console.log(user, 'notified'));
  process.nextTick(() => console.log(user, 'signed out'));
}

setTimeout(expire, 10, 'guest');
setTimeout(expire, 10, 'admin');

const end = Date.now() + 20;
while (Date.now() < end);
