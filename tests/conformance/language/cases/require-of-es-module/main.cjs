console.log(require('./with-default.mjs'));
console.log(require('./only-named.mjs'));
console.log(require('./whole.mjs'));
try {
  require('./broken.json');
} catch ({ name, message }) {
  console.log(name, message.split(':')[0]);
}
console.log(module.children.length);
