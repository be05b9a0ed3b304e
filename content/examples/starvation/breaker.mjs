let paused = true;

setTimeout(() => {
  paused = false;
  console.log('the client accepts calls again');
}, 1);

async function send() {
  if (paused) throw new Error('paused after a failure');
}

let attempts = 0;
while (attempts < 20_000) {
  try {
    await send();
    break;
  } catch {
    attempts++;
  }
}

console.log(`${attempts} attempts failed`);
