process.on('beforeExit', () => console.log('queue is idle'));
process.on('exit', (code) => console.log('leaving with', code));

function run(job) {
  console.log(job, 'started');
  process.nextTick(() => console.log(job, 'acknowledged'));
  try {
    if (job === 'refund') process.exit(2);
  } finally {
    console.log(job, 'unlocked');
  }
}

for (const job of ['invoice', 'refund', 'reminder']) {
  setImmediate(run, job);
}
