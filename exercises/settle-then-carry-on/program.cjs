function charge(amount) {
  return new Promise((resolve, reject) => {
    setTimeout(() => {
      if (amount > 100) reject(new Error('over the limit'));
      console.log('card debited');
      resolve();
    }, 10);
  });
}

charge(250).then(
  () => console.log('order confirmed'),
  (error) => console.log(`order refused: ${error.message}`),
);

setTimeout(() => console.log('basket emptied'), 10);
console.log('payment submitted');
