setImmediate(() => {
  require('net').connect('/no/such.sock').on('error', (error) => console.log(error.message)).on('close', () => console.log('close'));
  setImmediate(() => console.log('immediate'));
});
