const { render } = require('./render.cjs');

exports.renderAll = async (items) => {
  const pages = [];
  for (const item of items) {
    pages.push(render(item));
    await null;
  }
  return pages;
};
