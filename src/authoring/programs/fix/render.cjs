const { work } = require('./tickwise.cjs');

exports.render = (item) => {
  work(2);
  return item.toUpperCase();
};
