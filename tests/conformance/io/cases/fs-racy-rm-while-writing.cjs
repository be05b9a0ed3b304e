const fs = require('fs');
let done = false;
fs.mkdirSync('d');
(function write(n) {
  if (done) return;
  fs.writeFileSync(`d/${n}`, '');
  setImmediate(write, n + 1);
})(0);
fs.rm('d', { recursive: true }, (error) => {
  done = true;
  console.log(error?.code, error?.syscall);
});
