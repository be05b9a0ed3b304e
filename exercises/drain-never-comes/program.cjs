const { once } = require('node:events');
const { Writable } = require('node:stream');

// A client that has stopped reading.
const client = new Writable({ highWaterMark: 4, write() {} });
client.on('close', () => console.log('client gone'));

async function download() {
  try {
    for (const part of ['header', 'footer']) {
      console.log('sending', part);
      if (!client.write(part)) await once(client, 'drain');
    }
  } catch {
    console.log('download failed');
  } finally {
    console.log('file closed');
  }
}

download();
setTimeout(() => client.destroy(), 10);
process.on('exit', (code) => console.log('exit code', code));
