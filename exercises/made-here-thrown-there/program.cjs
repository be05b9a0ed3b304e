function prepare() {
  return new Error('timed out');
}

function submit() {
  const error = prepare();
  setTimeout(function expire() {
    throw error;
  }, 10);
}

process.on('uncaughtException', ({ stack }) => {
  for (const name of ['expire', 'prepare', 'submit']) {
    const found = stack.includes(`${name} (`);
    console.log(`${name}:`, found ? 'in the trace' : 'absent');
  }
});

submit();
console.log('submitted');
