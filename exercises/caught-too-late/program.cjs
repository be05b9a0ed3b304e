const after = (ms) => new Promise((done) => setTimeout(done, ms));

async function loadProfile() {
  await after(100);
  console.log('profile loaded');
}

async function loadOrders() {
  await after(10);
  console.log('orders unavailable');
  throw new Error('orders service is down');
}

async function dashboard() {
  try {
    const profile = loadProfile();
    const orders = loadOrders();
    console.log('waiting for both');
    await profile;
    await orders;
  } catch {
    console.log('showing an apology');
  }
}

process.on('exit', (code) => console.log('exit code', code));
dashboard();
