function validate() {
  console.log('row rejected');
  throw new Error('no email');
}

Promise.resolve()
  .then(validate)
  .then(() => console.log('row saved'))
  .catch(() => console.log('error noted'))
  .then(() => console.log('import closed'));

Promise.resolve()
  .then(() => console.log('totals read'))
  .then(() => console.log('chart drawn'))
  .then(() => console.log('page sent'));
