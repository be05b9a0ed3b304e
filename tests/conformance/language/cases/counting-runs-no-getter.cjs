class Cache extends Map {
  get size() {
    console.log('size');
    return super.size;
  }

  filter() {
    return this;
  }
}
console.log(new Cache([[1, 2]]).filter().has(1));

const Watched = Proxy;
const list = new Watched([1, 2], { get: (target, key) => (console.log(key), target[key]) });
console.log(list.includes(2));
