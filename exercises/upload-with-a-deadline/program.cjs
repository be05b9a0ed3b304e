const deadline = setTimeout(() => console.log('upload timed out'), 500);

setTimeout(() => console.log('still uploading'), 300);

setTimeout(() => {
  console.log('connected');

  setTimeout(() => {
    console.log('upload complete');
    clearTimeout(deadline);
  }, 200);

  console.log('sending');
}, 200);

setTimeout(() => console.log('spinner shown'), 100);
