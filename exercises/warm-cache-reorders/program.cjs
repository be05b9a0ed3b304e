let cached = false;

function template(callback) {
  if (cached) return callback();
  setImmediate(() => {
    cached = true;
    callback();
  });
}

function render(page, next) {
  template(() => {
    console.log(page, 'body written');
    process.nextTick(() => console.log(page, 'logged'));
    next?.();
  });
  console.log(page, 'headers written');
}

render('home', () => render('about'));
