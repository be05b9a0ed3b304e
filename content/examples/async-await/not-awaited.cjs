async function save(name) {
  throw new Error(`could not save ${name}`);
}

(async () => {
  try {
    await save('draft');
  } catch (error) {
    console.log('caught:', error.message);
  }
  try {
    save('final');
  } catch (error) {
    console.log('caught:', error.message);
  }
  setTimeout(() => console.log('still running'), 0);
})();

process.on('exit', (code) => console.log('exit code', code));
