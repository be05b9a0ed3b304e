const { EventEmitter } = require('node:events');

const uploads = new EventEmitter();

uploads.on('file', () => {
  setImmediate(() => console.log('thumbnail made'));
});
uploads.on('file', (file) => {
  try {
    if (file.size > 100) throw new Error('too large');
    console.log('file scanned');
  } finally {
    console.log('scanner released');
  }
});
uploads.on('file', () => console.log('file stored'));

try {
  uploads.emit('file', { size: 250 });
  console.log('upload accepted');
} catch (error) {
  console.log(`upload refused: ${error.message}`);
}
