const own = (error) =>
  error.stack
    .split('\n')
    .filter((line) => !line.includes('node:'))
    .map((line) => line.replace(__filename, 'FILE').replace(/:\d+(\)?)$/, '$1'))
    .join('\n');

class Store {
  async load() {
    await null;
    throw new RangeError('no such row');
  }
}
const viaArrow = async () => {
  await new Store().load();
};
const service = {
  async handle() {
    await Promise.all([1, viaArrow()]);
  },
};
async function forwards() {
  return service.handle();
}
async function main() {
  try {
    await forwards();
  } catch (error) {
    console.log(own(error));
  }
  await Promise.resolve()
    .then(function inThen() {
      null.field;
    })
    .catch((error) => console.log(own(error)));
}
main();
