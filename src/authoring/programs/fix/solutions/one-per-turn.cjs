const { render } = require('./render.cjs');

exports.renderAll = async (items) => {
  const pages = [];
  for (const item of items) {
    pages.push(render(item));
    await new Promise((resolve) => setImmediate(resolve));
  }
  return pages;
};
