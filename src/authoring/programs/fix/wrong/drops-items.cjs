const { render } = require('./render.cjs');

exports.renderAll = async (items) => {
  const pages = [];
  for (const item of items.slice(0, 2)) {
    pages.push(render(item));
  }
  return pages;
};
