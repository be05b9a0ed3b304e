const due = performance.now() + 10;
setTimeout(() => {
  const late = performance.now() - due;
  console.log(late > 50 ? 'the loop was blocked' : 'on time');
}, 10);

const end = Date.now() + 120;
while (Date.now() < end);
