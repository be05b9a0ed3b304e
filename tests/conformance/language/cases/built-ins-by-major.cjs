for (const name of ['DisposableStack', 'Float16Array', 'SuppressedError', 'URLPattern']) {
  console.log(name, name in globalThis);
}
console.log(typeof Math.f16round, typeof Math.sumPrecise, typeof DataView.prototype.getFloat16);
console.log(new Date(0).constructor === Date);
