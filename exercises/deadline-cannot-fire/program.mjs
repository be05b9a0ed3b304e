async function render() {
  const until = Date.now() + 150;
  while (Date.now() < until);
  console.log('chart drawn');
}

let timer;
const deadline = new Promise((resolve, reject) => {
  timer = setTimeout(() => {
    console.log('deadline passed');
    reject(new Error('too slow'));
  }, 50);
});

setTimeout(() => console.log('heartbeat sent'), 100);

try {
  await Promise.race([deadline, render()]);
  console.log('status 200');
} catch {
  console.log('status 504');
} finally {
  clearTimeout(timer);
}
