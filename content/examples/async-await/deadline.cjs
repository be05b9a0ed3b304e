process.on('unhandledRejection', (error) => {
  console.log('nobody handled:', error.message);
  process.exit(1);
});
const handle = (error) => console.log('handled:', error.message);

const avatar = Promise.reject(new Error('no avatar'));
const banner = Promise.reject(new Error('no banner'));

process.nextTick(() => avatar.catch(handle));
setImmediate(() => banner.catch(handle));
