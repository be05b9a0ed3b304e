const query = () => Promise.reject(new Error('offline'));

async function fromReplica() {
  try {
    return query();
  } catch {
    console.log('replica error handled');
  } finally {
    console.log('replica released');
  }
}

async function fromPrimary() {
  try {
    return await query();
  } catch {
    console.log('primary error handled');
  } finally {
    console.log('primary released');
  }
}

fromReplica().catch(() => console.log('replica failed'));
fromPrimary().then(() => console.log('primary answered'));
console.log('both asked');
