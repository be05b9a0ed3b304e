const threads = require('node:worker_threads');

function resize(file) {
  return new Promise((resolve, reject) => {
    new threads.Worker(__filename, { workerData: file })
      .on('message', resolve)
      .on('error', reject);
  });
}

async function resizeAll(files) {
  for (const file of files) {
    const outcome = await resize(file).catch(() => 'failed');
    console.log(`${file} ${outcome}`);
  }
  console.log('album published');
}

if (threads.isMainThread) {
  process.on('exit', (code) => console.log(`exit code ${code}`));
  resizeAll(['notes.txt', 'empty.png', 'dog.png']);
} else {
  const file = threads.workerData;
  if (file === 'notes.txt') throw new Error('not an image');
  if (file === 'empty.png') process.exit(3);
  threads.parentPort.postMessage('resized');
}
