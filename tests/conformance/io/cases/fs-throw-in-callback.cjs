const fs = require('fs');

process.on('uncaughtException', (error) => {
  console.log('uncaught', error.code);
  fs.promises.unlink('absent');
});
process.on('unhandledRejection', (error) => console.log('unhandled', error.syscall));
try {
  fs.readFile('absent', (error) => {
    if (error) throw error;
  });
} catch {
  console.log('caught');
}
